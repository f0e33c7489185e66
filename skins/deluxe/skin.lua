return {
  name = "Deluxe",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  pens = {
    background = "#cfc3a5",
    shine = "#fff8e6",
    shadow = "#241c14",
    fill = "#52b0a8",
    mark = "#ffc820",
    backdrop = "#6f9498",
  },
}
