// In an older browser, a form would not say which of its buttons was pressed, or not be sent at all.

if (![].at) document.body.textContent = document.body.getAttribute("data-too-old");
