package importing

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/intake"
	"muster/gui/kit"
	"muster/persistence/exchange"
)

// columns lets the GM say what each column of a spreadsheet holds.
type columns struct {
	box    *fyne.Container
	tables []*exchange.Table
	which  *kit.Picker[int]
	rows   *kit.Rows[*columnRow]
}

type columnRow struct {
	box             *fyne.Container
	heading, sample *kit.Text
	field           *kit.Picker[intake.Field]
	index           int
}

func (r *columnRow) Content() fyne.CanvasObject { return r.box }

var columnWidths = kit.Columns{110, kit.Rest, 150}

func newColumns(changed func()) *columns {
	c := new(columns)
	c.which = kit.NewPicker(nil, func(i int) {
		c.which.Bind(i)
		c.set(c.tables)
	})
	c.rows = kit.NewRows(kit.Tight(), func() *columnRow {
		r := &columnRow{heading: kit.Line("").Bold(), sample: kit.Line("").Tinted(kit.Muted)}
		r.field = kit.NewPicker(nil, func(f intake.Field) {
			c.tables[c.which.Value()].Remap(r.index, f)
			c.set(c.tables)
			changed()
		})
		r.box = columnWidths.Row(r.heading, r.sample, r.field)
		return r
	})
	c.box = kit.Card(kit.Under(kit.Down(c.which, columnWidths.Titles("Column", "First cell", "Read as")), kit.Scrolled(c.rows.Box)))
	return c
}

func (c *columns) set(tables []*exchange.Table) {
	if !slices.Equal(tables, c.tables) {
		options := make([]kit.Option[int], len(tables))
		for i, t := range tables {
			options[i] = kit.Option[int]{Value: i, Label: fmt.Sprintf("Table %d of %d  %s", i+1, len(tables), t.Sheet)}
		}
		c.which.Offer(options)
		c.which.Bind(0)
	}
	if c.tables = tables; len(tables) == 0 {
		return
	}
	kit.ShowIf(len(tables) > 1, c.which)
	t := tables[c.which.Value()]
	fields := intake.Fields(t.HoldsUnits())
	if !t.HoldsUnits() {
		// The rows may yet become units, of an army that the GM names.
		fields = append(fields, intake.Count, intake.Mount)
	}
	c.rows.Show(len(t.Columns), func(i int, r *columnRow) {
		column := t.Columns[i]
		r.index = i
		r.heading.Set(cmp.Or(column.Heading, "Column "+column.Letter))
		r.sample.Set(column.Sample)
		r.field.Offer(kit.Options(fields))
		if !slices.Contains(fields, column.Field) {
			column.Field = intake.Remark
		}
		r.field.Bind(column.Field)
	})
}
