import { awakeIn, boot } from "./devices";

const TURNS = 200;
const OTHERS = Array.from({ length: 100 }, (_, index) => `other${index}`);

const SET_UP = `var i,first=1,bytes=new Uint8Array(128),list=new Array(128).fill(0),image="\\x04\\x04\\x01\\xff\\xff",
  none=()=>{},two=(a,b)=>{},draw=g.drawImage.bind(g),${OTHERS},last=1`;

const STATEMENTS = {
  "reading a variable": "first",
  "the same, declared after 100 others": "last",
  "adding 1 to a variable": "first+1",
  "reading a typed array": "bytes[100]",
  "reading an array at 0": "list[0]",
  "reading an array at 100": "list[100]",
  "a call": "none()",
  "a call with two arguments": "two(first,first)",
  "`g.drawImage`, 4 x 4": "g.drawImage(image,0,0)",
  "the same, bound once": "draw(image,0,0)",
  "skipping a block of 20 tokens": `if(0){${"first=1;".repeat(5)}}`,
  "skipping an expression of 20 tokens": `0&&(${"first+".repeat(9)}!first)`,
};

/** By what each does, the microseconds that some statements take in a loop, less those of the loop itself. */
export function timeStatements(device) {
  const timeOf = (statement) => {
    const loop = `for(i=0;i<${TURNS};i++){${statement};}`;
    const board = boot(device, `${SET_UP};setTimeout(()=>{${loop}},1000)`);
    return (1000 * awakeIn(board, 3000)) / TURNS;
  };
  const empty = timeOf("");
  return Object.entries(STATEMENTS).map(([what, statement]) => [what, timeOf(statement) - empty]);
}
