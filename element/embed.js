// The script of embed.html. The URL's fragment is the widget's `link`, and its query gives attributes.
import "./hopscope.js";

const OPTIONS = ["autoplay", "loop", "speed", "editable", "story", "controls", "theme", "lang"];

function show() {
  const widget = document.createElement("hopscope-sim");
  widget.setAttribute("link", location.hash);
  // As in the app, a query may also follow the fragment, and that one wins.
  for (const query of [location.search, location.hash.split("?")[1]]) {
    for (const [name, value] of new URLSearchParams(query)) {
      if (OPTIONS.includes(name)) widget.setAttribute(name, value);
    }
  }
  document.body.replaceChildren(widget);
}

addEventListener("hashchange", show);
show();
