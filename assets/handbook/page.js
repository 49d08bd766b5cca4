const filter = document.querySelector('input'), plain = text => text.toLowerCase().replaceAll('ё', 'е');
filter.oninput = () => {
  const words = plain(filter.value).split(/\s+/);
  for (const section of document.querySelectorAll('section')) {
    let shown = 0;
    for (const card of section.querySelectorAll('article')) {
      const text = plain(section.firstChild.textContent + ' ' + card.textContent);
      shown += !(card.hidden = !words.every(word => text.includes(word)));
    }
    const link = document.querySelector(`nav a[href="#${section.id}"]`);
    link.lastChild.textContent = shown;
    section.hidden = link.hidden = !shown;
  }
  document.getElementById('nothing').hidden = !!document.querySelector('section:not([hidden])');
};
// A link may lead to a card that the filter hides.
document.querySelector('main').onclick = event => {
  if (event.target.closest('a')) { filter.value = ''; filter.oninput(); }
};
