export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function aDialogIsOpen(): boolean {
  return !!document.querySelector("dialog[open]");
}
