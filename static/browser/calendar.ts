// For src/browser/calendar.rs.

import { make } from "../common/make.ts";

export { today } from "../common/today.ts";

/** An event of one whole day, which leads back to this page. */
export function saveReminder(day: number, title: string): void {
  const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, "");
  const date = stamp(day * 86_400_000).slice(0, 8);
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Castling Lab//EN",
    "BEGIN:VEVENT",
    `UID:${date}@castling-lab`,
    `DTSTAMP:${stamp(Date.now())}`,
    `DTSTART;VALUE=DATE:${date}`,
    `SUMMARY:${title.replace(/[,;\\]/g, "\\$&")}`,
    `URL:${location.href.replace(/.{70}/g, "$&\r\n ")}`,
    "END:VEVENT",
    "END:VCALENDAR\r\n",
  ];
  make("a", { href: `data:text/calendar,${encodeURIComponent(lines.join("\r\n"))}`, download: "castling.ics" }).click();
}
