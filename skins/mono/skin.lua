return {
  name = "Monochrome",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  pens = {
    background = "#dddddd",
    shine = "#ffffff",
    shadow = "#000000",
    fill = "#999999",
    mark = "#ffffff",
    backdrop = "#808080",
  },
}
