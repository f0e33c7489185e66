return {
  name = "Workbench 1.3",
  author = "The MUIMine authors",
  licence = "MIT",
  field = "field.png",
  face = "face.png",
  digits = "digits.png",
  style = "workbench13",
  icons = {
    mines = "icons/mines.png",
    cursormaze = "icons/cursormaze.png",
    chasemaze = "icons/chasemaze.png",
    shell = "icons/shell.png",
  },
  pens = {
    background = "#0055aa",
    shine = "#ffffff",
    shadow = "#000022",
    text = "#ffffff",
    fill = "#ff8800",
    mark = "#ff8800",
    backdrop = "#0055aa",
  },
}
