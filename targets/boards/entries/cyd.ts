export { createBoard } from "./esp32";

// The red, green and blue of the LED on its back are lit when low, and glow while their pins are left alone.
[4, 16, 17].forEach((pin) => digitalWrite(pin, 1));
