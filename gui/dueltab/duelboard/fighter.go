package duelboard

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// fighterCard is one duelist, with what they declare for the round.
type fighterCard struct {
	*view
	board                           *board
	side                            duel.Side
	box, advantage, declaring       *fyne.Container
	name, health, advantageWhy      *widgets.Text
	conditions, declared, lastRound *widgets.Text
	bar                             *widgets.Bar
	thac0, ac, mainHand, offHand    *widgets.Figure
	training                        *widgets.Link
	frame                           *widgets.Swatch
	pickers                         declarationPickers
}

func newFighterCard(b *board, side duel.Side) *fighterCard {
	tint := widgets.SideColor(side)
	c := &fighterCard{
		view: b.view, board: b, side: side, frame: widgets.Frame(tint),
		name: widgets.Heading("").Tinted(tint), health: widgets.Words("").Bold(), bar: widgets.NewBar(tint),
		thac0: widgets.NewFigure("THAC0", widgets.Words("")), ac: widgets.NewFigure("Armour class", widgets.Words("")),
		mainHand:     widgets.NewFigure("Added to the attack roll", widgets.Line("")),
		offHand:      widgets.NewFigure("Added to the off hand's attack roll", widgets.Words("")),
		advantageWhy: widgets.Paragraph("").Small(), lastRound: parts.Footnote(""),
		conditions: widgets.Paragraph("").Small().Tinted(theme.ColorNameError),
		declared:   widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning),
	}
	c.training = widgets.NewLink(widgets.Words(""), c.showTraining)
	c.advantage = widgets.Columns{widgets.Fit, widgets.Rest}.Row(widgets.Badge("Advantage", tint), c.advantageWhy)
	c.pickers = c.newPickers()
	c.declaring = widgets.LeadRow(c.pickers.box, widgets.MenuButton("Other", c.menu))
	figures := widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit}.Row(
		c.thac0.Link, c.ac.Link, widgets.Blank(), c.training)
	notes := widgets.TightVBox(c.conditions, c.declared, c.lastRound)
	body := widgets.TightVBox(widgets.LeadRow(c.name, c.health), c.bar, widgets.Inset(1, figures),
		widgets.LeadRow(c.mainHand.Link, c.offHand.Link), widgets.Reserved(32, c.advantage), widgets.Reserved(34, notes))
	c.box = widgets.Card(container.NewBorder(nil, widgets.Reserved(0, c.declaring), nil, nil, body))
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
	widgets.ShowIf(d.Fighting() && held != nil && held.Holder == c.side, c.advantage, c.frame)
	var why string
	if held != nil && !c.PlayersLooking() {
		why = explain.Sentence(held.Why)
	}
	c.advantageWhy.Set(why)
	widgets.ShowIf(d.Fighting(), c.declaring)
	c.pickers.set(d, c.side)
	c.showNotes(d)
}

// showNotes fills two lines with the conditions, the declaration and, if there is room left, the last round.
func (c *fighterCard) showNotes(d *duel.Duel) {
	const lines, lineLength = 2, 72
	conditions := c.describeConditions(d)
	declared := c.describeDeclaration(d)
	linesUsed := explain.DivUp(len(conditions), lineLength) + explain.DivUp(len(declared), lineLength)
	var lastRound string
	if linesUsed < lines && d.Stage == duel.Plotting {
		lastRound = widgets.Clip(c.describeLastRound(d), (lines-linesUsed)*lineLength)
	}
	c.conditions.SetOrHide(conditions)
	c.declared.SetOrHide(declared)
	c.lastRound.SetOrHide(lastRound)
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
	if deeds == nil {
		return ""
	}
	return "Last round: " + strings.Join(deeds, "; ") + "."
}

func (c *fighterCard) showTraining() {
	d := c.duel()
	f := d.Fighter(c.side)
	widgets.PopOver(c.training, f.Name, widgets.Paragraph(strings.Join(describeTraining(f, d.Rules), "\n")).Small())
}
