return {
  name = "Colour-blind",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  pens = {
    background = "#c4ccd8",
    shine = "#ffffff",
    shadow = "#14161c",
    fill = "#4ab6ef",
    mark = "#f1e443",
    backdrop = "#8892a4",
  },
}
