// For src/browser/calendar.rs.

import { make } from "../common/make.ts";

export { today } from "../common/today.ts";

export const dateOf = (day: number): string => new Date(day * 86_400_000).toJSON()?.slice(0, 10) ?? "";

/** An event of one whole day, which leads back to this page. */
export function saveReminder(day: number, title: string): void {
  const date = dateOf(day).replaceAll("-", "");
  const address = location.href.replace(/.{60}/g, "$&\r\n ");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Castling Lab//EN",
    "BEGIN:VEVENT",
    `UID:${date}@castling-lab`,
    `DTSTAMP:${new Date().toJSON().replace(/[-:]|\.\d+/g, "")}`,
    `DTSTART;VALUE=DATE:${date}`,
    `SUMMARY:${title.replace(/[,;\\]/g, "\\$&")}`,
    `URL:${address}`,
    `DESCRIPTION:${address}`,
    "END:VEVENT",
    "END:VCALENDAR\r\n",
  ];
  make("a", { href: `data:text/calendar,${encodeURIComponent(lines.join("\r\n"))}`, download: "castling.ics" }).click();
}
