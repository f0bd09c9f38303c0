package pages

import (
	"html/template"
	"strconv"

	"trolls/draw"
)

// heightTable returns the rows of a table of the picture's exact heights. It
// holds only numbers, and a template would take longer over them than over all the rest of a page.
func heightTable(rows [][]draw.Cell) template.HTML {
	html := []byte(`<tr><td class="corner"></td>`)
	cell := func(open string, n int, end string) {
		html = append(strconv.AppendInt(append(html, open...), int64(n), 10), end...)
	}
	for _, c := range rows[0] {
		cell(`<th scope="col">`, c.Col, "</th>")
	}
	for _, row := range rows {
		cell("</tr>\n<tr>"+`<th scope="row">`, row[0].Row, "</th>")
		for _, c := range row {
			if c.Mark == draw.Unmarked {
				cell("<td>", c.Height, "</td>")
			} else {
				cell(`<td class="`+string(c.Mark)+`">`, c.Height, "</td>")
			}
		}
	}
	return template.HTML(append(html, "</tr>"...))
}
