package sagaview

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/gui/widgets"
)

func (s *Sheet) gearPage() fyne.CanvasObject {
	return widgets.Halves(leastColumn,
		widgets.VBox(s.section("", s.scores), s.section("Armour", s.armour)),
		widgets.VBox(s.section("Weapons and gear", s.gear), s.section("Horse", s.horse)))
}

func (s *Sheet) armour() []fyne.CanvasObject {
	summary := widgets.Paragraph("")
	s.onShow(func(b saga.Body) { summary.Set(explain.Sentence(b.Armour.Summary(b.Rules))) })
	return []fyne.CanvasObject{widgets.LeadRow(summary, widgets.NewButton("Design armour…", s.design))}
}

func makeOptions(r *rules.Saga, keep func(rules.GearMake) bool) []widgets.Option[string] {
	makes := slices.DeleteFunc(slices.Clone(r.Gear.Makes), func(m rules.GearMake) bool { return !keep(m) })
	return widgets.WithNone("Standard", namedOptions(makes, func(m rules.GearMake) string { return m.Name }))
}

type itemRow struct {
	box           *fyne.Container
	index         int
	name, about   *widgets.Text
	quality       *widgets.Picker[string]
	carried       *widgets.CheckBox
	first, repair *widgets.Button
}

func (r *itemRow) Content() fyne.CanvasObject { return r.box }

const theGear = "the gear"

func (s *Sheet) newItemRow(problem *widgets.Problem) *itemRow {
	r := &itemRow{name: widgets.Paragraph(""), about: smallPrint("")}
	edit := func(change func(gear []saga.Item)) {
		problem.Report(s.change(theGear, func(sheet *saga.Sheet) {
			if r.index < len(sheet.Gear) {
				change(sheet.Gear)
			}
		}))
	}
	r.quality = widgets.NewPicker(nil, func(name string) { edit(func(gear []saga.Item) { gear[r.index].Make = name }) })
	r.carried = widgets.NewCheckBox("Carried", func(on bool) { edit(func(gear []saga.Item) { gear[r.index].Stowed = !on }) })
	r.repair = widgets.NewButton("Repair", func() { edit(func(gear []saga.Item) { gear[r.index].Damage = 0 }) })
	moveToTop := func(gear []saga.Item) {
		item := gear[r.index]
		copy(gear[1:], gear[:r.index])
		gear[0] = item
	}
	r.first = widgets.NewButton("", func() { edit(moveToTop) }).Quiet().WithIcon(theme.MoveUpIcon())
	remove := widgets.RemoveButton(func() {
		problem.Report(s.change(theGear, func(sheet *saga.Sheet) { sheet.Gear = dropAt(sheet.Gear, r.index) }))
	})
	columns := widgets.Columns{widgets.Rest, widgets.Fit, 116, widgets.Fit, 30, widgets.Fit}
	r.box = columns.Row(widgets.TightVBox(r.name, r.about), r.repair, r.quality, r.carried, r.first, remove)
	return r
}

func describe(item saga.Item, w rules.SagaWeapon, listed bool) string {
	switch {
	case item.Typed != nil:
		return "Scores from a stat block"
	case !listed:
		return fmt.Sprintf("Load %d", item.Load)
	case item.Damage > 0:
		return fmt.Sprintf("%d of %d damage levels lost", item.Damage, w.Levels)
	}
	era := w.Era
	if slices.Contains([]string{"early", "high", "late"}, era) {
		era += " medieval"
	}
	facts := []string{fmt.Sprintf("Load %d", w.Load), w.Cost, era}
	return strings.Join(slices.DeleteFunc(facts, func(s string) bool { return s == "" }), ", ")
}

func (s *Sheet) gear() []fyne.CanvasObject {
	problem := s.problem
	rows := widgets.NewRows(widgets.TightVBox(), func() *itemRow { return s.newItemRow(problem) })
	s.onShow(func(b saga.Body) {
		rows.Show(len(b.Gear), func(i int, r *itemRow) {
			item := b.Gear[i]
			w, listed := b.Rules.Gear.Weapon(item.Name)
			r.index = i
			r.name.Set(explain.Capital(item.Name))
			r.about.Set(describe(item, w, listed))
			r.quality.Offer(makeOptions(b.Rules, func(rules.GearMake) bool { return true }))
			r.quality.Bind(item.Make)
			r.carried.Bind(!item.Stowed)
			widgets.ShowIf(listed && !w.Natural, r.quality)
			widgets.ShowIf(item.Damage > 0, r.repair)
			widgets.ShowIf(i > 0, r.first)
		})
	})
	typed := widgets.NewButton("Add a stat block's attack…", func() {
		s.askFigures("An attack as its stat block prints it", theGear, scoreTitles, func(sheet *saga.Sheet, name string, n []int) {
			scores := &saga.TypedScores{Init: n[0], Attack: n[1], Defense: n[2], Damage: n[3]}
			sheet.Gear = append(sheet.Gear, saga.Item{Name: name, Typed: scores})
		})
	})
	offer := func(b saga.Body) []string { return saga.GearNames(b.Rules) }
	equip := func(sheet *saga.Sheet, name string) error { return sheet.Equip(s.rules(), name) }
	return []fyne.CanvasObject{
		rows.Box,
		s.adder(theGear, "Add a weapon or shield", "or type it; rope=2 is Load 2", offer, equip),
		widgets.LeadRow(smallPrint("The first weapon and shield carried are in hand when a fight begins."), typed),
	}
}

func (s *Sheet) horse() []fyne.CanvasObject {
	problem := s.problem
	tack := func(edit func(*saga.Horse)) error {
		return s.change("the tack", func(sheet *saga.Sheet) {
			if sheet.Horse != nil {
				sheet.Horse = new(*sheet.Horse)
				edit(sheet.Horse)
			}
		})
	}
	isHorse := widgets.NewCheckBox("Is a horse", func(on bool) {
		var horse *saga.Horse
		if on {
			horse = new(saga.Horse)
		}
		problem.Report(s.change("the kind", func(sheet *saga.Sheet) { sheet.Horse = horse }))
	})
	trained := widgets.NewCheckBox("Battle-trained", func(on bool) {
		problem.Report(tack(func(h *saga.Horse) { h.BattleTrained = on }))
	})
	rides := widgets.NewPicker(nil, func(id entity.ID) {
		problem.Report(s.change("the mount", func(sheet *saga.Sheet) { sheet.Mount = id }))
	})
	saddle := widgets.NewPicker(nil, func(name string) {
		problem.Report(tack(func(h *saga.Horse) { h.Saddle = name }))
	}).Hinted("Saddle")
	barding := widgets.NewField(problem, func(text string) error {
		return tack(func(h *saga.Horse) { h.Barding = entity.Tidy(text) })
	}).Hinted(strings.Join(s.rules().Gear.Barding, ", "))
	protection := widgets.NumberField(problem, func(n int) error { return tack(func(h *saga.Horse) { h.Protection = n }) })
	load := widgets.NumberField(problem, func(n int) error { return tack(func(h *saga.Horse) { h.Load = n }) })
	bardingRow := widgets.Columns{widgets.Rest, 70, 70}.Row(
		widgets.Labelled("Barding, by your own figures: the saga gives none", barding),
		widgets.Labelled("Protection", protection), widgets.Labelled("Load", load))
	riding := widgets.Columns{widgets.Fit, 240}.Row(widgets.Words("Rides"), rides)
	s.onShow(func(b saga.Body) {
		isHorse.Bind(b.Horse != nil)
		widgets.ShowIf(b.Horse != nil, trained, saddle, bardingRow)
		widgets.ShowIf(b.Horse == nil, riding)
		horses := sheetOptions(s.env.Campaign(), func(sheet *saga.Sheet) bool { return sheet.Horse != nil })
		rides.Offer(widgets.WithNone("No horse", horses))
		rides.Bind(s.sheet().Mount)
		if h := b.Horse; h != nil {
			trained.Bind(h.BattleTrained)
			saddle.Offer(namedOptions(b.Rules.Gear.Saddles, func(r rules.NamedValue) string { return r.Name }))
			saddle.Bind(h.Saddle)
			barding.Bind(s.id, h.Barding)
			protection.BindNumber(s.id, h.Protection)
			load.BindNumber(s.id, h.Load)
		}
	})
	head := widgets.Columns{widgets.Fit, widgets.Fit, widgets.Fit, widgets.Rest}.Row(riding, isHorse, trained, saddle)
	return []fyne.CanvasObject{head, bardingRow}
}
