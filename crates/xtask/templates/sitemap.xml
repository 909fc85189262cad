<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ base }}</loc></url>
{% for game in games %}
<url><loc>{{ base }}{{ game.slug }}/</loc></url>
<url><loc>{{ base }}{{ game.slug }}/how-to-play.html</loc></url>
{% endfor %}
</urlset>
