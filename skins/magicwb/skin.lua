return {
  name = "MagicWB",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  pens = {
    background = "#959595",
    shine = "#ffffff",
    shadow = "#000000",
    fill = "#3b67a2",
    halfshine = "#afafaf",
    halfshadow = "#7b7b7b",
    mark = "#ffa997",
  },
}
