package schooltab

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/school"
	"muster/gui/kit"
)

// board lays out subjects as tiles: a school's ladder, the chambers, or the styles.
type board struct {
	*view
	box, ladder, head *fyne.Container
	schools           *kit.Segments[string]
	about             *kit.Text
	join, first       *kit.Button
	rungs             *kit.Rows[*rung]
	chambers, styles  *kit.Rows[*kit.Tile]
}

// rung is one tier of the ladder.
type rung struct {
	box   *fyne.Container
	title *kit.Text
	roll  *kit.Link
	tier  int
	tiles *kit.Rows[*kit.Tile]
}

func (r *rung) Content() fyne.CanvasObject { return r.box }

func newBoard(v *view) *board {
	b := &board{
		view: v, about: kit.Paragraph("").Small().Tinted(kit.Muted), join: kit.NewButton("", v.askJoin).Primary(),
		chambers: kit.NewRows(kit.Grid(4), func() *kit.Tile { return kit.NewTile(44) }),
		styles:   kit.NewRows(kit.Grid(2), func() *kit.Tile { return kit.NewTile(70) }),
	}
	b.first = kit.NewButton("Roll a starting pass", func() { v.Try(v.request(school.Request{Act: school.Start})) })
	b.schools = kit.NewSegments(kit.OptionsOf(v.Rules().Fencing.Schools, func(s rules.School) (string, string) { return s.Name, s.Name }), func(name string) {
		v.school, v.subject = name, ""
		v.Redraw()
	})
	b.rungs = kit.NewRows(kit.Tight(), func() *rung {
		r := &rung{title: kit.Line("").Small().Tinted(kit.Muted), tiles: kit.NewRows(container.New(centred{}), func() *kit.Tile { return kit.NewTile(58) })}
		r.roll = kit.NewLink(kit.Words("Have the master roll").Small(), func() { v.Try(v.request(school.Request{Act: school.Begin, Tier: r.tier})) })
		r.box = kit.Tight(kit.Lead(r.title, r.roll), r.tiles.Box)
		return r
	})
	b.head = kit.Columns{kit.Fit, kit.Rest, kit.Fit, kit.Fit, kit.Fit}.Row(b.schools.Box, kit.Blank(), b.first, b.join, kit.NewButton("Terms…", v.askTerms))
	b.ladder = kit.Down(b.head, b.about, b.rungs.Box)
	b.box = container.NewStack(kit.Scrolled(kit.Tight(b.ladder, b.chambers.Box, b.styles.Box)))
	return b
}

func (b *board) set(p *school.Pupil) {
	if b.school == "" {
		b.school = p.Rules.Fencing.Schools[0].Name
	}
	subjects := slices.DeleteFunc(school.Subjects(p.Rules), func(s school.Subject) bool {
		return shelfOf[s.Kind] != b.shelf || s.Kind == school.Pass && s.School != b.school
	})
	if !slices.ContainsFunc(subjects, func(s school.Subject) bool { return s.Name == b.subject }) {
		b.subject = subjects[0].Name
	}
	kit.ShowIf(b.shelf == passes, b.ladder)
	kit.ShowIf(b.shelf == techniques, b.chambers.Box)
	kit.ShowIf(b.shelf == styles, b.styles.Box)
	switch b.shelf {
	case techniques:
		b.setTiles(p, b.chambers, subjects)
	case styles:
		b.setTiles(p, b.styles, subjects)
	default:
		b.setLadder(p, subjects)
	}
}

func (b *board) setLadder(p *school.Pupil, subjects []school.Subject) {
	f := p.Rules.Fencing
	s, _ := f.School(b.school)
	terms, own := p.Terms(s.Name), p.School == s.Name
	b.schools.Bind(s.Name)
	about := s.About + " It takes all comers."
	if needs := school.Requirement(s); needs != "" {
		about = s.About + " It asks for " + needs + "."
	}
	b.about.Set(fmt.Sprintf("%s Dues are %s gp a year, and a pass costs %s gp a tier.", about, explain.Number(terms.Dues), explain.Number(terms.Fee)))
	b.join.Set("Join " + s.Name + "…")
	kit.ShowIf(p.School == "", b.join)
	kit.ShowIf(own && p.Owed(school.Pass), b.first)
	open := p.Open(school.Pass)
	b.rungs.Show(len(f.Tiers), func(i int, r *rung) {
		r.tier = len(f.Tiers) - i
		ofTier := func(s school.Subject) bool { return s.Rank == r.tier }
		r.title.Set(f.Tier(r.tier).Plural)
		kit.ShowIf(own && p.Course() == nil && slices.ContainsFunc(open, ofTier), r.roll)
		b.setTiles(p, r.tiles, slices.DeleteFunc(slices.Clone(subjects), func(s school.Subject) bool { return !ofTier(s) }))
	})
}

func (b *board) setTiles(p *school.Pupil, tiles *kit.Rows[*kit.Tile], subjects []school.Subject) {
	tiles.Show(len(subjects), func(i int, tile *kit.Tile) {
		s := subjects[i]
		state, mood := "Open", kit.Plain
		if study := p.Study(s.Name); study != nil {
			state, mood = p.Standing(study), kit.Busy
			if own, has := map[school.State]kit.Mood{school.Mastered: kit.Good, school.Locked: kit.Bad, school.Lapsed: kit.Bad}[study.State]; has {
				mood = own
			}
		} else if bars := p.Prerequisites(s); len(bars) > 0 {
			state, mood = bars[0].Short, kit.Dim
		}
		title := s.Name
		switch s.Kind {
		case school.Technique:
			title = fmt.Sprintf("%d. %s", s.Rank, strings.TrimPrefix(s.Name, "The "))
		case school.Style:
			state += "\n" + s.Effect
		}
		tile.Set(title, state, mood, s.Name == b.subject)
		tile.OnTapped = func() { b.subject = s.Name; b.Redraw() }
	})
}

// centred sets tiles of a quarter's width in the middle of their row, so that the tiers form a pyramid.
type centred struct{}

func (centred) MinSize(tiles []fyne.CanvasObject) (size fyne.Size) {
	for _, tile := range tiles {
		size.Height = max(size.Height, tile.MinSize().Height)
	}
	return size
}

func (centred) Layout(tiles []fyne.CanvasObject, size fyne.Size) {
	width := size.Width / float32(max(len(tiles), 4))
	left := (size.Width - width*float32(len(tiles))) / 2
	for i, tile := range tiles {
		tile.Move(fyne.NewPos(left+width*float32(i), 0))
		tile.Resize(fyne.NewSize(width, size.Height))
	}
}
