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

// columnMapper lets the GM say what each column of a spreadsheet holds.
type columnMapper struct {
	box         *fyne.Container
	tables      []*exchange.Table
	tablePicker *widgets.Picker[int]
	rows        *widgets.Rows[*columnRow]
}

type columnRow struct {
	box             *fyne.Container
	heading, sample *widgets.Text
	field           *widgets.Picker[importplan.Field]
	index           int
}

func (r *columnRow) Content() fyne.CanvasObject { return r.box }

var columnWidths = widgets.Columns{110, widgets.Rest, 150}

func newColumnMapper(changed func()) *columnMapper {
	c := new(columnMapper)
	c.tablePicker = widgets.NewPicker(nil, func(i int) {
		c.tablePicker.Bind(i)
		c.set(c.tables)
	})
	c.rows = widgets.NewRows(widgets.TightVBox(), func() *columnRow {
		r := &columnRow{heading: widgets.Line("").Bold(), sample: widgets.Line("").Tinted(widgets.Muted)}
		r.field = widgets.NewPicker(nil, func(f importplan.Field) {
			c.tables[c.tablePicker.Value()].Remap(r.index, f)
			c.set(c.tables)
			changed()
		})
		r.box = columnWidths.Row(r.heading, r.sample, r.field)
		return r
	})
	head := widgets.VBox(c.tablePicker, columnWidths.Titles("Column", "First cell", "Read as"))
	c.box = widgets.Card(widgets.WithHeader(head, widgets.Scrolled(c.rows.Box)))
	return c
}

func (c *columnMapper) set(tables []*exchange.Table) {
	if !slices.Equal(tables, c.tables) {
		options := make([]widgets.Option[int], len(tables))
		for i, t := range tables {
			options[i] = widgets.Option[int]{Value: i, Label: fmt.Sprintf("Table %d of %d  %s", i+1, len(tables), t.Sheet)}
		}
		c.tablePicker.Offer(options)
		c.tablePicker.Bind(0)
	}
	c.tables = tables
	if len(tables) == 0 {
		return
	}
	widgets.ShowIf(len(tables) > 1, c.tablePicker)
	t := tables[c.tablePicker.Value()]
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
