package schooltab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/school"
	"muster/gui/widgets"
)

// ladder is one school's passes, with the highest tier on top.
type ladder struct {
	*view
	box         *fyne.Container
	schools     *widgets.Segments[string]
	about       *widgets.Text
	join, first *widgets.Button
	tiers       *widgets.Rows[*tierRow]
	// elsewhere points to the pupil's passes on the other schools' ladders.
	elsewhere *widgets.Rows[*passLink]
}

// mostTierHeight is the tallest that a tier grows on a large screen.
const mostTierHeight = 150

// tierRow is one tier of the ladder.
type tierRow struct {
	box   *fyne.Container
	title *widgets.Text
	roll  *widgets.Link
	tier  int
	tiles *widgets.Rows[*widgets.Tile]
}

func (r *tierRow) Content() fyne.CanvasObject { return r.box }

type passLink struct {
	link *widgets.Link
	pass string
}

func (s *passLink) Content() fyne.CanvasObject { return s.link }

func newLadder(v *view) *ladder {
	l := &ladder{view: v, about: widgets.Paragraph("").Small().Tinted(widgets.Muted), join: widgets.NewButton("", v.askJoin)}
	l.first = widgets.NewButton("Roll a starting pass", func() {
		v.tryPaidRequest("A starting pass", school.Request{Act: school.StartWith})
	})
	names := widgets.OptionsOf(v.Rules().Fencing.Schools, func(s rules.School) (string, string) { return s.Name, s.Name })
	l.schools = widgets.NewSegments(names, func(name string) {
		v.school = name
		v.Redraw()
	})
	l.tiers = widgets.NewRows(container.New(spreadColumn(mostTierHeight)), func() *tierRow {
		r := &tierRow{title: widgets.Paragraph("").Small().Bold(), tiles: widgets.NewRows(container.New(centredRow{}), newTile)}
		r.roll = widgets.NewLink(widgets.Paragraph("").Small(), func() {
			v.tryPaidRequest("The master rolls for a pass", school.Request{Act: school.Begin, Tier: r.tier})
		})
		r.box = widgets.Columns{104, widgets.Rest}.Panes(widgets.LeadRow(widgets.TightVBox(r.title, r.roll)), r.tiles.Box)
		return r
	})
	l.elsewhere = widgets.NewRows(widgets.Grid(2), func() *passLink {
		s := &passLink{}
		s.link = widgets.NewLink(widgets.Line("").Small(), func() { v.turnTo(v.id, s.pass) })
		return s
	})
	head := widgets.LeadRow(container.NewHScroll(l.schools.Box), l.first, l.join, widgets.NewButton("Terms…", v.askTerms))
	l.box = widgets.WithHeader(widgets.VBox(head, widgets.TightVBox(l.about, l.elsewhere.Box)), l.tiers.Box)
	return l
}

func (l *ladder) set(p *school.Pupil, subjects []school.Subject) {
	f := p.Rules.Fencing
	s, _ := f.School(l.school)
	terms := p.Terms(s.Name)
	own := p.School == s.Name
	l.schools.Bind(s.Name)
	about := s.About + " It takes all comers."
	if needs := school.EntryRequirement(s); needs != "" {
		about = s.About + " It asks for " + needs + "."
	}
	dues, fee := explain.Number(terms.Dues), explain.Number(terms.Fee)
	l.about.Set(fmt.Sprintf("%s Dues are %s gp a year, and a pass costs %s gp a tier.", about, dues, fee))
	// A member of another school may still ask, to be told the rule and offered the overrule.
	l.join.Set("Join " + s.Name + "…")
	joining := p.PriceOf(school.Request{Act: school.Join, School: s.Name})
	l.join.SetImportance(highlightIf(p.School == "" && p.ClassRefusals() == nil && joining.Affordable()))
	widgets.ShowIf(!own, l.join)
	widgets.ShowIf(own && p.CanStartWith(school.Pass), l.first)
	others := slices.DeleteFunc(slices.Clone(p.Studies), func(study school.Study) bool {
		return study.Kind != school.Pass || slices.Contains([]string{s.Name, p.School}, p.SubjectOf(&study).School)
	})
	l.elsewhere.Show(len(others), func(i int, link *passLink) {
		study := &others[i]
		link.pass = study.Name
		link.link.Set(fmt.Sprintf("%s, of %s: %s", study.Name, p.SubjectOf(study).School, explain.Lower(p.ProgressText(study))))
	})
	l.tiers.Show(len(f.Tiers), func(i int, r *tierRow) {
		r.tier = len(f.Tiers) - i
		r.title.Set(f.Tier(r.tier).Plural)
		price, err := p.TryOut(school.Request{Act: school.Begin, Tier: r.tier, SpendSlots: true})
		r.roll.Set(priced("Have the master roll", price.Gold()))
		widgets.ShowIf(own && err == nil, r.roll)
		l.setTiles(p, r.tiles, ofRank(subjects, r.tier))
	})
}

// highlightIf highlights a button if the GM most likely wants it.
func highlightIf(wanted bool) widget.Importance {
	if wanted {
		return widget.HighImportance
	}
	return widget.MediumImportance
}

// centredRow sets tiles of a quarter's width in the middle of their row, so that the tiers form a pyramid.
type centredRow struct{}

func (centredRow) MinSize(tiles []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, tallest(tiles))
}

func (centredRow) Layout(tiles []fyne.CanvasObject, size fyne.Size) {
	width := size.Width / float32(max(len(tiles), 4))
	left := (size.Width - width*float32(len(tiles))) / 2
	for i, tile := range tiles {
		tile.Move(fyne.NewPos(left+width*float32(i), 0))
		tile.Resize(fyne.NewSize(width, size.Height))
	}
}

// spreadColumn is a column that shares its spare height among its items. None grows past the height that it names.
type spreadColumn float32

func (spreadColumn) MinSize(items []fyne.CanvasObject) (size fyne.Size) {
	for _, item := range items {
		size.Height += item.MinSize().Height
	}
	return size
}

func (s spreadColumn) Layout(items []fyne.CanvasObject, size fyne.Size) {
	var y float32
	spare := max(size.Height-s.MinSize(items).Height, 0) / float32(max(len(items), 1))
	for _, item := range items {
		least := item.MinSize().Height
		height := max(least, min(least+spare, float32(s)))
		item.Move(fyne.NewPos(0, y))
		item.Resize(fyne.NewSize(size.Width, height))
		y += height
	}
}

func tallest(objects []fyne.CanvasObject) (height float32) {
	for _, o := range objects {
		height = max(height, o.MinSize().Height)
	}
	return height
}
