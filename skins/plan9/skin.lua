return {
  name = "Plan 9",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  pens = {
    background = "#eaffff",
    shine = "#b4e6e6",
    shadow = "#226666",
    fill = "#9eeeee",
    text = "#000000",
    halfshine = "#ffffea",
    halfshadow = "#55aaaa",
    mark = "#eeee9e",
    backdrop = "#777777",
  },
}
