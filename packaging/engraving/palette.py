"""The inks and watercolours. The module's XML repeats a few of them."""

INK = "#33281c"
SEPIA = "#6b573a"
PAPER = "#f1e7cb"
CREAM = "#fbf5e1"
WATER = "#bcd6d2"
WATER_INK = "#41686f"
LEAF = "#a9bd84"
PINE = "#7f9f72"
EARTH = "#cdb083"
TIMBER = "#a67c4a"
STONE = "#d3cab4"
SKIN = "#d9a97e"
GOLD = "#e6b944"
FLAME = "#ee8a2a"
RED = "#a92a22"
BLUE = "#24498c"
PALE_BLUE = "#cfdff6"
VIOLET = "#6b4580"

# By space type: the wash, and the deeper tone of its outline and lettering.
DEPARTMENTS = {
    "st-lawrence-department": ("#c5c3e2", "#474f8c"),
    "northern-department": ("#ecb9ab", "#8f4036"),
    "southern-department": ("#efd186", "#83601c"),
}
