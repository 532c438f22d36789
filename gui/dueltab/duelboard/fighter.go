package duelboard

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// fighterCard is one duelist, with what they declare for the round.
type fighterCard struct {
	*view
	board                        *board
	side                         duel.Side
	other                        *widgets.Button
	box, advantage               *fyne.Container
	name, health                 *widgets.Text
	notes                        *cardNotes
	bar                          *widgets.Bar
	thac0, ac, mainHand, offHand *widgets.Figure
	training                     *widgets.Link
	frame                        *widgets.Swatch
	pickers                      declarationPickers
}

func newFighterCard(b *board, side duel.Side) *fighterCard {
	tint := widgets.SideColor(side)
	c := &fighterCard{
		view: b.view, board: b, side: side, frame: widgets.Frame(tint),
		name: widgets.Heading("").Tinted(tint), health: widgets.Words("").Bold(), bar: widgets.NewBar(tint),
		thac0: widgets.NewFigure("THAC0", widgets.Words("")), ac: widgets.NewFigure("Armour class", widgets.Words("")),
		mainHand: widgets.NewFigure("Added to the attack roll", widgets.Line("")),
		offHand:  widgets.NewFigure("Added to the off hand's attack roll", widgets.Words("")),
		notes:    newCardNotes(),
	}
	c.training = widgets.NewLink(widgets.Words(""), c.showTraining)
	c.advantage = widgets.Badge("Advantage", tint)
	c.pickers = c.newPickers()
	c.other = widgets.MenuButton("Other", c.menu)
	figures := widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit, widgets.Fit}.Row(
		c.thac0.Link, c.ac.Link, widgets.Blank(), c.training, c.advantage)
	body := widgets.TightVBox(widgets.LeadRow(c.name, c.health), c.bar, widgets.Reserved(c.advantage.MinSize().Height, figures),
		widgets.LeadRow(c.mainHand.Link, c.offHand.Link),
		widgets.Columns{widgets.Rest, widgets.Fit}.Panes(c.notes.box, container.NewBorder(nil, c.other, nil, nil)), c.pickers.box)
	c.box = widgets.Card(body)
	c.box.Add(c.frame)
	return c
}

func (c *fighterCard) set(d *duel.Duel) {
	f := d.Fighter(c.side)
	c.name.Set(f.Name)
	c.health.Set(f.Health())
	c.bar.Set(f.HP+f.DP, f.MaxHP+f.MaxDP)
	c.thac0.SetAs(fmt.Sprintf("THAC0 %d,", f.THAC0.Total()), f.THAC0)
	ac := d.AC(c.side, "")
	c.ac.SetAs(fmt.Sprintf("AC %d", ac.Total()), ac)
	line, toHit := f.AttackLine(d.Rules, false)
	c.mainHand.SetAs(line+", "+f.AttackRateText()+" a round", toHit)
	c.offHand.SetAs(f.AttackLine(d.Rules, true))
	widgets.ShowIf(f.Off.Weapon.Name != "", c.offHand.Link)
	c.training.Set(trainingTitle(f))
	widgets.ShowIf(describeTraining(f, d.Rules) != nil, c.training)
	held := d.State.Advantage
	holds := d.Fighting() && held != nil && held.Holder == c.side
	widgets.ShowIf(holds, c.advantage, c.frame)
	var why string
	if holds && !c.PlayersLooking() {
		why = "Has the advantage: " + explain.Lower(explain.Sentence(held.Why))
	}
	widgets.ShowIf(d.Fighting(), c.pickers.box, c.other)
	c.pickers.set(d, c.side)
	c.notes.set(c.describeConditions(d), c.describeDeclaration(d), why, c.describeLastRound(d))
}

func (c *fighterCard) describeConditions(d *duel.Duel) string {
	f := d.Fighter(c.side)
	var conditions []string
	if f.Fate != "" {
		conditions = append(conditions, explain.Capital(string(f.Fate)))
	}
	for _, condition := range f.Conditions {
		conditions = append(conditions, condition.Describe(d.Rules.D20, d.State.Round))
	}
	if f.Heat != 0 {
		conditions = append(conditions, fmt.Sprintf("Heat (%d)", f.Heat))
	}
	return strings.Join(conditions, "; ")
}

func (c *fighterCard) describeDeclaration(d *duel.Duel) string {
	if !d.Fighting() {
		return ""
	}
	declared := explain.Sentence(d.Fighter(c.side).Declared.Describe(d.Rules))
	if !c.mayShowFoesFigures(c.side) {
		return declared
	}
	return strings.TrimSpace(declared + " " + d.CalledShotWarning(c.side))
}

// describeLastRound tells what the duelist did in the round before this one.
func (c *fighterCard) describeLastRound(d *duel.Duel) string {
	log, err := c.FightLog(d.ID)
	c.Try(err)
	deeds := d.Deeds(c.side, d.State.Round-1, log)
	if deeds == nil || d.Stage != duel.Plotting {
		return ""
	}
	return "Last round: " + strings.Join(deeds, "; ") + "."
}

func (c *fighterCard) showTraining() {
	d := c.duel()
	f := d.Fighter(c.side)
	widgets.PopOver(c.training, f.Name, widgets.Paragraph(strings.Join(describeTraining(f, d.Rules), "\n")).Small())
}
