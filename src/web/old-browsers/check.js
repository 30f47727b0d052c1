// Runs before the app, in any browser at all, so it is written in ES5.
((files) => {
  function add(parent, tag, properties) {
    var element = document.createElement(tag);
    for (var name in properties) element[name] = properties[name];
    return parent.appendChild(element);
  }
  function turnAway(why) {
    var app = document.getElementById('app');
    if (app.firstChild || app.hidden) return;
    app.hidden = true;
    add(document.body, 'p', {
      textContent: why
    }).style.cssText = 'margin:2em;font-size:1.5em';
  }
  var OLD = 'This browser is too old for Spellwright. Use Chrome 94, Firefox 115, Safari 16.4 or a newer one.';
  if (!Object.hasOwn) return turnAway(OLD);
  try {
    localStorage.getItem('');
  } catch (_) {
    return turnAway('This browser blocks site data, which Spellwright needs. Allow it for this site, then reload.');
  }
  addEventListener('error', (event) => {
    if (event.error instanceof SyntaxError) turnAway(OLD);
  });
  if (CSS.supports('(color:color-mix(in srgb,red,red)) and selector(:has(a))')) return;
  add(document.head, 'link', { rel: 'stylesheet', href: files.getAttribute('data-styles') }).onload = () => {
    add(document.head, 'script', { src: files.getAttribute('data-script') });
  };
})(document.currentScript);
