"""What the colours and crests are called."""

from .catalogue import Phrase

COLOUR_NAMES = {
    "coral": Phrase("Coral"),
    "sky": Phrase("Sky blue"),
    "leaf": Phrase("Leaf green"),
    "violet": Phrase("Violet"),
    "amber": Phrase("Amber"),
    "teal": Phrase("Teal"),
    "rose": Phrase("Pink"),
    "silver": Phrase("Silver"),
}
CREST_NAMES = {
    "fox": Phrase("Fox"),
    "dolphin": Phrase("Dolphin"),
    "turtle": Phrase("Turtle"),
    "octopus": Phrase("Octopus"),
    "owl": Phrase("Owl"),
    "seahorse": Phrase("Seahorse"),
    "crab": Phrase("Crab"),
    "penguin": Phrase("Penguin"),
    "frog": Phrase("Frog"),
    "hummingbird": Phrase("Hummingbird"),
    "cat": Phrase("Cat"),
    "rabbit": Phrase("Rabbit"),
}
