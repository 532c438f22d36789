// Package awards has the form that shares out XP and gold, and the offer of the levels that follow. Any page may open them.
package awards

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

var shareColumns = widgets.Columns{widgets.Rest, 110, 70, 70, 170}

// form is an award being filled in. It shows every share as the GM types.
type form struct {
	env      *widgets.Env
	proposal roster.Award
	// listed is everyone who has a row, and leftOut those of them who do not share.
	listed, leftOut, fullShares []entity.ID

	xp, gold, why *widgets.Field
	gift          *widgets.CheckBox
	total         *widgets.Figure
	rows          *widgets.Rows[*shareRow]
	others        *widgets.Picker[entity.ID]
}

// AskForParty opens the form, empty, for the active PCs.
func AskForParty(env *widgets.Env) { Ask(env, roster.Award{To: env.UsualSharers()}, nil) }

// Ask opens the form with a proposal filled in. give, if set, makes the award in place of the desk's plain Award.
func Ask(env *widgets.Env, proposal roster.Award, give func(roster.Award) error) {
	f := newForm(env, proposal)
	f.refresh()
	amounts := widgets.Columns{100, 100, widgets.Rest}.Row(
		widgets.Labelled("XP", f.xp), widgets.Labelled("Gold, gp", f.gold), widgets.Labelled("For what (the players may read it)", f.why))
	// The titles leave the room that the rows do for their scroll bar.
	titles := widgets.Columns{widgets.Rest, 1}.Row(shareColumns.Titles("Who shares", "", "XP", "Gold", ""), widgets.Blank())
	shares := widgets.TightVBox(titles, widgets.ScrollPast(230, f.rows.Box))
	env.Ask(widgets.Form{
		Title: "Award XP and gold", Width: 780, Verb: "Award", Fields: []*widgets.Field{f.xp, f.gold, f.why},
		Body:   []fyne.CanvasObject{amounts, widgets.LeadRow(f.total.Link, f.gift), shares, widgets.Columns{260}.Row(f.others)},
		Submit: func() error { return f.submit(give) },
	})
}

func newForm(env *widgets.Env, proposal roster.Award) *form {
	f := &form{
		env: env, proposal: proposal, listed: slices.Clone(proposal.To), fullShares: slices.Clone(proposal.FullShares),
		xp: amountInput(proposal.XP.Total()), gold: amountInput(proposal.Gold), why: widgets.NewInput(proposal.Why),
		gift:  widgets.NewCheckBox("The gold is a gift, and earns no XP", nil),
		total: widgets.NewFigure("The XP to share", widgets.Line("")),
	}
	for _, id := range env.UsualSharers() {
		if !slices.Contains(f.listed, id) {
			f.listed = append(f.listed, id)
			f.leftOut = append(f.leftOut, id)
		}
	}
	f.xp.OnChanged = func(string) { f.refresh() }
	f.gold.OnChanged = f.xp.OnChanged
	f.gift.Checked = proposal.Gift
	f.gift.OnChanged = func(bool) { f.refresh() }
	f.gift.Hidden = !env.Rules().Characters.Switches.Has(rules.GoldForXP)
	f.rows = widgets.NewRows(widgets.TightVBox(), f.newRow)
	f.others = widgets.NewPicker(nil, func(id entity.ID) {
		f.listed = append(f.listed, id)
		f.refresh()
	}).Hinted("Add a henchman or someone else…")
	return f
}

func amountInput(amount int) *widgets.Field {
	if amount == 0 {
		return widgets.NewInput("").Hinted("0")
	}
	return widgets.NewInput(strconv.Itoa(amount)).Hinted("0")
}

// readAmount takes a blank field for 0, and flags one that is no number.
func readAmount(field *widgets.Field) (int, error) {
	amount, err := widgets.ReadOptional(field.Text)
	field.Flag(err)
	if amount == nil || err != nil {
		return 0, err
	}
	return *amount, nil
}

// award reads the form. A figure that cannot be read counts as 0, beside the error.
func (f *form) award() (roster.Award, error) {
	xp, xpErr := readAmount(f.xp)
	gold, goldErr := readAmount(f.gold)
	isLeftOut := func(id entity.ID) bool { return slices.Contains(f.leftOut, id) }
	return roster.Award{
		XP: f.proposal.XP.AdjustTo("as typed", xp), Gold: gold, Gift: f.gift.Checked, Why: f.why.Text,
		To: slices.DeleteFunc(slices.Clone(f.listed), isLeftOut), FullShares: f.fullShares,
	}, cmp.Or(xpErr, goldErr)
}

func (f *form) refresh() {
	// What is wrong with the award is told when it is submitted. Until then, its shares are blank.
	award, _ := f.award()
	shares, _ := f.env.PreviewAward(award)
	f.total.Set(award.TotalXP(f.env.Rules()), " XP to share")
	f.rows.Show(len(f.listed), func(i int, row *shareRow) { f.setRow(row, f.listed[i], shares) })
	others := f.env.Campaign().Characters.Where(func(c *roster.Character) bool {
		return c.CheckCanShare() == nil && !slices.Contains(f.listed, c.ID)
	})
	f.others.Offer(widgets.CharacterOptions(others))
	widgets.ShowIf(len(others) > 0, f.others)
}

func (f *form) submit(give func(roster.Award) error) error {
	award, err := f.award()
	if err != nil {
		return err
	}
	if give != nil {
		err = give(award)
	} else {
		_, err = f.env.Award(award)
	}
	if err != nil {
		return err
	}
	return widgets.SilentError(func() { OfferLevels(f.env, award.To) })
}

type shareRow struct {
	parts.Row
	id               entity.ID
	shares, henchman *widgets.CheckBox
	xp, gold         *widgets.Figure
	level            *widgets.Text
}

func (f *form) newRow() *shareRow {
	row := &shareRow{
		xp:    widgets.NewFigure("This share of the XP", widgets.Line("")),
		gold:  widgets.NewFigure("This share of the gold", widgets.Line("")),
		level: widgets.Line("").Tinted(theme.ColorNameWarning),
	}
	// untickInto makes a box that puts the row's character on a list while it is unticked.
	untickInto := func(label string, list *[]entity.ID) *widgets.CheckBox {
		return widgets.NewCheckBox(label, func(ticked bool) {
			*list = slices.DeleteFunc(*list, func(id entity.ID) bool { return id == row.id })
			if !ticked {
				*list = append(*list, row.id)
			}
			f.refresh()
		})
	}
	row.shares = untickInto("", &f.leftOut)
	row.henchman = untickInto("Henchman", &f.fullShares)
	row.Box = shareColumns.Row(row.shares, row.henchman, row.xp.Link, row.gold.Link, row.level)
	return row
}

func (f *form) setRow(row *shareRow, id entity.ID, shares []roster.Share) {
	c := f.env.Campaign().Characters.Get(id)
	place := slices.IndexFunc(shares, func(s roster.Share) bool { return s.Character == id })
	row.id = id
	widgets.ShowIf(c != nil, row.Box)
	widgets.ShowIf(place >= 0, row.xp.Link, row.gold.Link, row.level)
	if c == nil {
		return
	}
	row.shares.SetText(widgets.Clip(c.Name, 40))
	row.shares.Bind(!slices.Contains(f.leftOut, id))
	if place < 0 {
		widgets.ShowIf(false, row.henchman)
		return
	}
	share := shares[place]
	widgets.ShowIf(share.Henchman || slices.Contains(f.fullShares, id), row.henchman)
	row.henchman.Bind(share.Henchman)
	row.xp.Set(share.XP, "")
	row.gold.Set(share.Gold, "")
	row.level.Set(LevelReached(c, share, f.env.Rules().Characters))
}

// LevelReached names the level that a share would bring, or is empty.
func LevelReached(c *roster.Character, share roster.Share, r *rules.Characters) string {
	after := c.Clone()
	after.Receive(share)
	if !after.LevelDue(r) {
		return ""
	}
	return explain.Capital(after.NextLevelName(r))
}
