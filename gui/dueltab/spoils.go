package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/awards"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// SpoilsPanel itemises the XP and treasure of a decided duel or melee, and shows how they would be shared.
type SpoilsPanel struct {
	Box           *fyne.Container
	view          *View
	problem       *widgets.Problem
	total, gold   *widgets.Figure
	bounties      *widgets.Rows[*bountyRow]
	treasure      *widgets.Field
	treasureRow   *fyne.Container
	noTreasure    *widgets.Text
	items         *widgets.Rows[*itemRow]
	shares        *widgets.Rows[*shareRow]
	change, forgo *widgets.Button
	// takers are those whom the GM has chosen for some of the treasure's items.
	takers map[foundItem]entity.ID
}

// foundItem is an item, at its place in a fight's treasure.
type foundItem struct {
	fight entity.ID
	place int
	name  string
}

type bountyRow struct {
	parts.Row
	key     entity.ID
	name    *widgets.Text
	working *widgets.Figure
	xp      *widgets.Field
}

type itemRow struct {
	parts.Row
	item  foundItem
	name  *widgets.Text
	taker *widgets.Picker[entity.ID]
}

type shareRow struct {
	parts.Row
	name, level *widgets.Text
	xp, gold    *widgets.Figure
}

// NewTreasureField makes the field for the treasure of the fight in view.
func (v *View) NewTreasureField(problem *widgets.Problem) *widgets.Field {
	save := func(text string) error { return v.SetTreasure(v.ID, text) }
	return widgets.NewField(problem, save).Hinted("Such as 120 gp, 300 sp, a dagger +1")
}

// NewSpoilsPanel makes the panel, for a page to lay out and Set.
func (v *View) NewSpoilsPanel() *SpoilsPanel {
	p := &SpoilsPanel{
		view: v, problem: widgets.NewProblem(), takers: map[foundItem]entity.ID{},
		total: widgets.NewFigure("The XP to share", widgets.Words("")),
		gold:  widgets.NewFigure("The treasure, in gold pieces", widgets.Words("")),
	}
	p.treasure = v.NewTreasureField(p.problem)
	p.bounties = widgets.NewRows(widgets.TightVBox(), p.newBountyRow)
	p.items = widgets.NewRows(widgets.TightVBox(), p.newItemRow)
	p.shares = widgets.NewRows(widgets.TightVBox(), newShareRow)
	p.change = widgets.NewButton("Change the shares…", p.askShares).Quiet()
	p.forgo = widgets.NewButton("Forgo them", func() { v.Try(v.SettleSpoils(v.ID)) }).Quiet()
	p.treasureRow = widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(widgets.Words("Treasure").Bold(), p.treasure, p.gold.Link)
	p.noTreasure = parts.Footnote("A beaten side takes no treasure.")
	p.Box = widgets.TightVBox(
		widgets.LeadRow(widgets.Heading("The spoils"), p.total.Link), p.bounties.Box, p.treasureRow, p.noTreasure,
		p.problem.Text, p.items.Box, p.shares.Box, widgets.LeadRow(widgets.Blank(), p.forgo, p.change))
	return p
}

func (p *SpoilsPanel) newBountyRow() *bountyRow {
	r := &bountyRow{name: widgets.Line("").Bold(), working: widgets.NewFigure("The XP by the rules", widgets.Line("").Small())}
	r.xp = widgets.OptionalField(p.problem, func(xp *int) error { return p.view.SetBounty(p.view.ID, r.key, xp) })
	r.Box = widgets.Columns{-2, -3, 70, widgets.Fit}.Row(r.name, r.working.Link, r.xp, parts.SmallLabel("XP"))
	return r
}

func (p *SpoilsPanel) newItemRow() *itemRow {
	r := &itemRow{name: widgets.Line("")}
	r.taker = widgets.NewPicker(nil, func(id entity.ID) {
		p.takers[r.item] = id
		p.view.Redraw()
	})
	r.Box = widgets.Columns{widgets.Rest, widgets.Fit, widgets.Rest}.Row(r.name, parts.SmallLabel("goes to"), r.taker)
	return r
}

func newShareRow() *shareRow {
	r := &shareRow{
		name: widgets.Line(""), level: widgets.Words("").Small().Tinted(theme.ColorNameWarning),
		xp:   widgets.NewFigure("This share of the XP", widgets.Line("").Right()),
		gold: widgets.NewFigure("This share of the gold", widgets.Line("").Right()),
	}
	r.Box = widgets.Columns{widgets.Rest, widgets.Fit, 76, 70}.Row(r.name, r.level, r.xp.Link, r.gold.Link)
	return r
}

// spoils are those of the fight in view, with the takers whom the GM has chosen.
func (p *SpoilsPanel) spoils() (desk.Spoils, error) {
	spoils, err := p.view.SpoilsOf(p.view.ID)
	for i := range spoils.Takers {
		if chosen := p.takers[p.itemAt(spoils, i)]; slices.Contains(spoils.Award.To, chosen) {
			spoils.Takers[i] = chosen
		}
	}
	return spoils, err
}

func (p *SpoilsPanel) itemAt(spoils desk.Spoils, place int) foundItem {
	return foundItem{p.view.ID, place, spoils.Treasure.Items[place]}
}

// Set shows the spoils of the fight in view, or nothing if it has none to share.
func (p *SpoilsPanel) Set() {
	v := p.view
	spoils, err := p.spoils()
	shown := err == nil && !v.PlayersLooking()
	widgets.ShowIf(shown, p.Box)
	if !shown {
		return
	}
	p.total.Set(spoils.Award.TotalXP(v.Rules()), " XP")
	p.bounties.Show(len(spoils.Bounties), func(i int, r *bountyRow) {
		b := spoils.Bounties[i]
		r.key = b.Key
		r.name.Set(b.Name)
		r.working.SetAs(b.Fates, b.XP)
		r.xp.BindNumber(b.Key, b.Total())
	})
	p.treasure.Bind(v.ID, v.Campaign().Belongings(v.ID).Spoils.Treasure)
	widgets.ShowIf(!spoils.Beaten, p.treasureRow)
	widgets.ShowIf(spoils.Beaten, p.noTreasure)
	p.gold.Set(spoils.Treasure.Gold, " gp")
	p.items.Show(len(spoils.Takers), func(i int, r *itemRow) {
		r.item = p.itemAt(spoils, i)
		r.name.Set(explain.Capital(r.item.name))
		r.taker.Offer(widgets.OptionsOf(spoils.Award.To, func(id entity.ID) (entity.ID, string) { return id, v.Campaign().NameOf(id) }))
		r.taker.Bind(spoils.Takers[i])
	})
	p.setShares(spoils)
	widgets.ShowIf(v.Campaign().FightSummary(v.ID).SpoilsDue, p.forgo)
}

func (p *SpoilsPanel) setShares(spoils desk.Spoils) {
	var shares []roster.Share
	var err error
	if spoils.HasAward() {
		shares, err = p.view.PreviewAward(spoils.Award)
	}
	if err != nil {
		p.problem.Report(err)
	}
	widgets.ShowIf(spoils.HasAward(), p.change)
	p.shares.Show(len(shares), func(i int, r *shareRow) {
		share := shares[i]
		c := p.view.Campaign().Characters.Get(share.Character)
		name := c.Name
		if share.Henchman {
			name += ", as a henchman"
		}
		r.name.Set(name)
		r.level.Set(awards.LevelReached(c, share, p.view.Rules().Characters))
		r.xp.Set(share.XP, " XP")
		r.gold.Set(share.Gold, " gp")
	})
}

// WithSharing puts the action that shares the spoils before some others, if there are any to share.
func (p *SpoilsPanel) WithSharing(others ...widgets.Action) []widgets.Action {
	v := p.view
	spoils, err := p.spoils()
	if err != nil || spoils.IsEmpty() || v.PlayersLooking() {
		return others
	}
	what := "the treasure"
	if spoils.HasAward() {
		what = desk.DescribeAmounts(spoils.Award.TotalXP(v.Rules()).Total(), spoils.Award.Gold)
	}
	label := "Share out " + what
	if v.Campaign().FightSummary(v.ID).Phase == combat.Over {
		label = "Apply, and share out " + what
	}
	return append([]widgets.Action{{Label: label, Do: p.share}}, others...)
}

// share reads the spoils afresh, since the click may have just saved a field.
func (p *SpoilsPanel) share() {
	v := p.view
	spoils, err := p.spoils()
	if err == nil {
		_, err = v.ShareSpoils(v.ID, spoils)
	}
	if v.Try(err) {
		awards.OfferLevels(v.Env, spoils.Award.To)
	}
}

func (p *SpoilsPanel) askShares() {
	v, id := p.view, p.view.ID
	spoils, err := p.spoils()
	if !v.Try(err) {
		return
	}
	awards.Ask(v.Env, spoils.Award, func(award roster.Award) error {
		spoils.Award = award
		_, err := v.ShareSpoils(id, spoils)
		return err
	})
}
