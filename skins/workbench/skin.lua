return {
  name = "Workbench",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  pens = {
    background = "#aaaaaa",
    shine = "#ffffff",
    shadow = "#000000",
    fill = "#6688bb",
  },
}
