import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { Command } from "commander";
import { UserError } from "../../formats/user-error";
import { withBuzzer } from "../../simulator/page-firmware";
import { buildChosen, type EntryOptions, watchOption, withEntry } from "../build/chosen";
import { pageFiles, programPage } from "../build/page";
import { type ConfigOptions, entriesOf, loadConfig, wholeNumber, withConfig, withExample } from "../options";
import { onEachChange, printFault } from "../watch";

type Options = ConfigOptions & EntryOptions & { port: number };

const LOOPBACK = "127.0.0.1";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
};

/** Files from memory, by name, so that no request can reach one on disk; and news of each build, at /builds. */
class Site {
  files = new Map<string, string>();
  private news = "";
  private readonly listeners = new Set<ServerResponse>();

  announce(event: "built" | "fault", data: string) {
    this.news = `event: ${event}\ndata: ${data}\n\n`;
    for (const listener of this.listeners) listener.write(this.news);
  }

  answer(name: string, response: ServerResponse) {
    response.setHeader("cache-control", "no-cache");
    // Another site in the same browser must not load the user's program as a script.
    response.setHeader("cross-origin-resource-policy", "same-origin");
    if (name === "builds") {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(this.news);
      this.listeners.add(response.on("close", () => this.listeners.delete(response)));
      return;
    }
    const contents = this.files.get(name);
    const type = contents === undefined ? "text/plain" : TYPES[extname(name)];
    response.writeHead(contents === undefined ? 404 : 200, { "content-type": `${type}; charset=utf-8` });
    response.end(contents ?? "Not found\n");
  }
}

async function publishProgram(site: Site, options: Options) {
  const build = async () => {
    const config = withBuzzer(loadConfig(options));
    const { code, map, inputs } = await buildChosen(options, config);
    const { files, buildId } = programPage({ config, code, map }, !!options.watch);
    site.files = files;
    site.announce("built", buildId);
    return inputs;
  };
  const inputs = await build();
  if (!options.watch) return;
  onEachChange(inputs, build, (message) => {
    site.announce("fault", JSON.stringify(message));
    printFault(message);
  });
}

async function serve(options: Options) {
  const { port } = options;
  const site = new Site();
  if (options.entry !== undefined) await publishProgram(site, options);
  else if (options.watch || options.config !== undefined || entriesOf(options).length > 0)
    throw new UserError(
      "those flags need --entry. For the game, choose the board and its parts on the page.",
    );
  else site.files = await pageFiles();

  const server = createServer(({ url = "" }, response) =>
    site.answer(url.split("?")[0].slice(1) || "index.html", response),
  );
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be used (${error.code})`;
    throw new UserError(`port ${port} ${cause}; choose another with --port, or any free one with --port 0`);
  });
  console.log(
    `Open http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ to play. Ctrl-C stops the server.`,
  );
}

export function addWeb(program: Command) {
  const command = program
    .command("web")
    .description("serve the page: play in a browser, watch the firmware, paint levels")
    .option("--port <n>", "the port on 127.0.0.1; 0 takes any free one", wholeNumber(0, 65535), 8353);
  withEntry(command).addOption(watchOption("load"));
  withExample(withConfig(command), "web --port 8000", "web --entry pong.ts --board pixl --watch").action(
    serve,
  );
}
