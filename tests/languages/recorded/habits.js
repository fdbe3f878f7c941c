"use strict"
const lines = []
const reader = require("readline").createInterface({ input: process.stdin })
class Die {
  constructor(faces) { this.faces = faces }
  roll() {
    [this.faces[0], this.faces[1]] = [this.faces[1], this.faces[0]] // 굴리기
  }
}
const flipped = (row) => [row[1], row[0]]
reader.on("line", (line) => lines.push(line)).on("close", () => {
  const [n, ...rest] = lines[0].split(" ").map(Number)
  let gear = [..."NSS"], unset
  var seen = new Map(), place = { row: 0 }
  function turn() {
    gear.unshift(gear.pop())
  }
  for (var i = 0; i < n; i++) turn()
  for (const each of rest) place["row"] += each
  seen.set("N", 1.5)
  const die = new Die(flipped(rest))
  die.roll()
  switch (n) {
    case 1:
      gear.splice(0, 1)
      break
    default:
      console.log(gear.join(""))
  }
  if (n > 5)
    console.log("never")
  return n
})
