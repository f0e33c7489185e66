return {
  name = "Plan 9",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  pens = {
    background = "#eaffff",
    shine = "#ffffea",
    shadow = "#3d8888",
    fill = "#9eeeee",
    text = "#000000",
    halfshine = "#9eeeee",
    halfshadow = "#55aaaa",
    mark = "#eeee9e",
    backdrop = "#777777",
  },
}
