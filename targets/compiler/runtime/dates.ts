/** Espruino reads no ISO date that stops short of its day or its seconds, and takes what it cannot read for 1970. */
export const $parseDate = (text: string) => {
  const [date, time] = text.replace(/(\d\d\d\d-\d\d-\d\d) /, "$1T").split("T");
  let whole = text;
  if (/^\d\d\d\d[-\d]*$/.test(date)) {
    whole = date + "-01-01".substr(date.length - 4);
    const [, month, day] = whole.split("-").map((part) => parseInt(part, 10));
    if (!(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return NaN;
    if (time) whole += "T" + (time[5] === ":" ? time : time.substr(0, 5) + ":00" + time.substr(5));
  }
  // Before 2v29 it misreads a time zone that has a colon.
  whole = whole.replace(/([-+]\d\d):(\d\d)$/, "$1$2");
  return Date.parse(whole) || (text.indexOf("1970") < 0 ? NaN : 0);
};

/** Espruino's methods never return from an invalid date, so such a date is given its own. */
const invalidDate = () => {
  const date = new Date(NaN);
  const methods = date as unknown as Record<string, (...given: unknown[]) => unknown>;
  const answer = (name: string, invalid: () => unknown) => {
    const native = methods[name];
    methods[name] = (...given) => (isNaN(date.getTime()) ? invalid() : native.apply(date, given));
  };
  for (const part of "FullYear Month Date Day Hours Minutes Seconds Milliseconds TimezoneOffset".split(" ")) {
    answer("get" + part, () => NaN);
    answer("set" + part, () => NaN);
  }
  answer("toString", () => "Invalid Date");
  answer("toUTCString", () => "Invalid Date");
  answer("toJSON", () => null);
  answer("toISOString", () => {
    throw new Error("Invalid time value");
  });
  return date;
};

/** In place of `new Date` with arguments. Espruino's copies no date, starts a month on day 0, and takes NaN for 0. */
export const $Date = (given: number[]) => {
  const [first, month = 0, day = 1, hours = 0, minutes = 0, seconds = 0, ms = 0] = given;
  const number = typeof first === "string" && given.length === 1 ? $parseDate(first) : first * 1;
  if (!isFinite(number + month + day + hours + minutes + seconds + ms)) return invalidDate();
  if (given.length === 1) return new Date(number - (number % 1));
  return new Date(
    number >= 0 && number < 100 ? number + 1900 : number,
    month,
    day,
    hours,
    minutes,
    seconds,
    ms,
  );
};

/** It gives the day of the month one digit. */
export const $toUTCString = (date: Date) => date.toUTCString().replace(/, (\d) /, ", 0$1 ");
