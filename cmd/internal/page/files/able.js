// Sends a browser that lacks what the app's scripts need to the plain form.

/* exported able */
var able = Boolean(document.documentElement.classList && window.Blob && window.FileReader && window.JSON && window.URL && window.XMLHttpRequest);
if (able) { document.documentElement.className += " able"; } else { location.replace("/plain"); }
