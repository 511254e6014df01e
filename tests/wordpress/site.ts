// A real WordPress of its own, on loopback, which may call no other host.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { expect } from "@playwright/test";

export const PASSWORD = "castle-early";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWordPress() {
  const [folder, host] = [mkdtempSync(`${tmpdir()}/wordpress-`), `127.0.0.1:${await freePort()}`];
  const [root, socket] = [`${folder}/share/wordpress`, `${folder}/socket`];
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin`, PHP_CLI_SERVER_WORKERS: "3" };
  execFileSync("cp", ["-a", "target/wordpress/usr/share", folder]);
  const data = ["--no-defaults", `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  execFileSync("mariadb-install-db", [...data, "--auth-root-authentication-method=normal"], { env, stdio: "ignore" });
  const started = { env, stdio: "ignore", detached: true };
  const programs = [spawn("mariadbd", [...data, "--skip-networking", `--socket=${socket}`], started)];
  await expect.poll(() => existsSync(socket)).toBe(true);
  const settings = {
    DB_NAME: "test",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: "utf8mb4",
    WP_HOME: `http://${host}`,
    WP_SITEURL: `http://${host}`,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    FS_METHOD: "direct",
  };
  const defines = Object.entries(settings).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  writeFileSync(
    `${root}/wp-config.php`,
    `<?php ${defines.join("")} $table_prefix = 'wp_'; require_once ABSPATH . 'wp-settings.php';`,
  );
  const install = `define('WP_INSTALLING', true); function wp_mail() {} require '${root}/wp-load.php'; require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('Chess club', 'admin', 'admin@example.org', false, '', '${PASSWORD}'); update_option('show_avatars', 0);
    wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);`;
  execFileSync("php", ["-r", install]);
  programs.push(spawn("php", ["-S", host, "-t", root], started));
  await expect
    .poll(() =>
      fetch(`http://${host}/wp-login.php`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
  return {
    origin: `http://${host}`,
    async stop() {
      await Promise.all(programs.map((program) => process.kill(-program.pid, "SIGKILL") && once(program, "exit")));
      rmSync(folder, { recursive: true });
    },
  };
}
