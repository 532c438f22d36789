package importing

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/importplan"
	"muster/gui/widgets"
	"muster/persistence/exchange"
)

// columns lets the GM say what each column of a spreadsheet holds.
type columns struct {
	box    *fyne.Container
	tables []*exchange.Table
	which  *widgets.Picker[int]
	rows   *widgets.Rows[*columnRow]
}

type columnRow struct {
	box             *fyne.Container
	heading, sample *widgets.Text
	field           *widgets.Picker[importplan.Field]
	index           int
}

func (r *columnRow) Content() fyne.CanvasObject { return r.box }

var columnWidths = widgets.Columns{110, widgets.Rest, 150}

func newColumns(changed func()) *columns {
	c := new(columns)
	c.which = widgets.NewPicker(nil, func(i int) {
		c.which.Bind(i)
		c.set(c.tables)
	})
	c.rows = widgets.NewRows(widgets.Tight(), func() *columnRow {
		r := &columnRow{heading: widgets.Line("").Bold(), sample: widgets.Line("").Tinted(widgets.Muted)}
		r.field = widgets.NewPicker(nil, func(f importplan.Field) {
			c.tables[c.which.Value()].Remap(r.index, f)
			c.set(c.tables)
			changed()
		})
		r.box = columnWidths.Row(r.heading, r.sample, r.field)
		return r
	})
	c.box = widgets.Card(widgets.Under(widgets.Down(c.which, columnWidths.Titles("Column", "First cell", "Read as")), widgets.Scrolled(c.rows.Box)))
	return c
}

func (c *columns) set(tables []*exchange.Table) {
	if !slices.Equal(tables, c.tables) {
		options := make([]widgets.Option[int], len(tables))
		for i, t := range tables {
			options[i] = widgets.Option[int]{Value: i, Label: fmt.Sprintf("Table %d of %d  %s", i+1, len(tables), t.Sheet)}
		}
		c.which.Offer(options)
		c.which.Bind(0)
	}
	if c.tables = tables; len(tables) == 0 {
		return
	}
	widgets.ShowIf(len(tables) > 1, c.which)
	t := tables[c.which.Value()]
	fields := importplan.Fields(t.HoldsUnits())
	if !t.HoldsUnits() {
		// The rows may yet become units, of an army that the GM names.
		fields = append(fields, importplan.Count, importplan.Mount)
	}
	c.rows.Show(len(t.Columns), func(i int, r *columnRow) {
		column := t.Columns[i]
		r.index = i
		r.heading.Set(cmp.Or(column.Heading, "Column "+column.Letter))
		r.sample.Set(column.Sample)
		r.field.Offer(widgets.Options(fields))
		if !slices.Contains(fields, column.Field) {
			column.Field = importplan.Remark
		}
		r.field.Bind(column.Field)
	})
}
