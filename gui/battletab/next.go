package battletab

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/awards"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// nextCard is the one place to look for what to do next: a button, or the questions waiting.
type nextCard struct {
	*view
	box, buttons                   *fyne.Container
	title, advice, warning         *widgets.Text
	questions                      *widgets.Questions
	next, other, parley, newLeader *widgets.Button
	fights                         *widgets.Button
	// playedFrom and playedTo are the battle before and after Muster last played several turns of it.
	playedFrom, playedTo *battle.Battle
}

func newNextCard(v *view) *nextCard {
	c := &nextCard{view: v, title: widgets.Paragraph("").Serif(), advice: parts.Advice("")}
	c.next = widgets.NewButton("", nil).Primary()
	c.other = widgets.NewButton("", nil)
	c.questions = widgets.NewQuestions(v.Env,
		func(r ask.Replies) error { return c.refocus(v.AnswerBattle(v.id, r)) },
		func(r ask.Replies) error { return c.refocus(v.AnswerBattleAndRollRest(v.id, r)) })
	c.warning = widgets.Paragraph("").Bold().Tinted(theme.ColorNameError)
	c.parley = widgets.MenuButton("Parley, or withdraw by night", c.nightMenu)
	c.fights = widgets.NewButton("", nil)
	// The warning comes below the buttons, so that none moves from under the pointer.
	c.buttons = widgets.VBox(c.next, c.fights, c.other, c.parley, c.warning, c.advice)
	c.newLeader = widgets.NewButton("Someone from the roster…", func() {
		if v.battle().NeedsSuccessor(battle.Attacker) {
			v.overruleLeader(battle.Attacker)
		} else {
			v.overruleLeader(battle.Defender)
		}
	})
	c.box = widgets.Card(widgets.VBox(c.title, c.questions.Box, c.newLeader, c.buttons))
	return c
}

// refocus hands the keyboard to the Next button after a turn, so that Enter plays
// on. It stops short of the day's end, where the GM has a decision to make. It returns the turn's error.
func (c *nextCard) refocus(err error) error {
	if b := c.battle(); err == nil && b.Pending == nil {
		if b.State.Outcome == battle.Ongoing || len(c.DueEncounters(b.ID)) > 0 {
			c.Focus(c.next)
		} else {
			c.Window.Canvas().Unfocus()
		}
	}
	return err
}

func (c *nextCard) clear() { c.questions.Set(ask.Pending{}) }

func (c *nextCard) step() {
	if c.battle().Pending != nil {
		c.questions.Submit()
	} else {
		c.next.OnTapped()
	}
}

func (c *nextCard) set(b *battle.Battle) {
	widgets.ShowIf(b.Pending != nil, c.questions.Box)
	widgets.ShowIf(b.Pending == nil, c.buttons)
	widgets.ShowIf(b.Phase == battle.Fighting && (b.NeedsSuccessor(battle.Attacker) || b.NeedsSuccessor(battle.Defender)), c.newLeader)
	if b.Pending != nil {
		c.title.SetOrHide(b.Doing())
		c.questions.Set(b.Pending.Pending)
		return
	}
	due := c.DueEncounters(b.ID)
	if len(due) > 0 {
		c.offerFights(b, due)
	} else {
		c.offerSteps(b)
	}
	c.warning.SetOrHide(cmp.Or(deathWarning(b), c.whyStopped(b), perilWarning(b)))
	widgets.ShowIf(b.Undecided() && len(due) == 0, c.parley)
}

// offer gives a button its label and action, or hides it if it has none.
func offer(button *widgets.Button, label string, tap func()) {
	button.Set(label)
	button.OnTapped = tap
	widgets.ShowIf(tap != nil, button)
}

// try makes a button's action of one on the battle.
func (c *nextCard) try(action func(entity.ID) error) func() {
	return func() { c.Try(c.refocus(action(c.id))) }
}

const playDayLabel = "Let Muster play to the day's end"

// playDay has Muster play on until the day ends or a PC is in danger.
func (c *nextCard) playDay() {
	from := c.battle()
	if c.Try(c.refocus(c.PlayDayUntilDanger(c.id))) {
		c.playedFrom = from
		c.playedTo = c.battle()
		c.Redraw()
	}
}

// whyStopped says why Muster stopped short of the day's end, for as long as the battle stays at that turn.
func (c *nextCard) whyStopped(b *battle.Battle) string {
	stop := c.playedTo
	if stop == nil || stop.ID != b.ID || stop.State.Day != b.State.Day || stop.State.Turn != b.State.Turn {
		return ""
	}
	dangers := b.DangersSince(c.playedFrom)
	if len(dangers) == 0 || b.State.Outcome != battle.Ongoing {
		return ""
	}
	return "Muster has stopped: " + explain.List(dangers, "and") + ". Change any stances, and play on."
}

// offerFights has the fights that are due come before anything else. A table that throws its own dice is led to the board.
func (c *nextCard) offerFights(b *battle.Battle, due []battle.Fight) {
	title := b.DescribeFight(due[0])
	if len(due) > 1 {
		title += ", and " + explain.Count(len(due)-1, "more fight is", "more fights are") + " due"
	}
	c.title.SetOrHide(title)
	widgets.ShowIf(false, c.advice)
	playOut := "Let Muster play out " + explain.Count(len(due), "fight", "fights")
	if c.Campaign().Settings.DiceMode == ask.MusterRolls {
		offer(c.next, playOut, c.try(c.PlayEncounters))
		offer(c.fights, "", nil)
	} else {
		offer(c.next, "Next: fight it…", func() { c.askFight(due[0]) })
		offer(c.fights, playOut, c.try(c.PlayEncounters))
	}
	offer(c.other, "", nil)
	if b.State.Outcome == battle.Ongoing {
		offer(c.other, playDayLabel, c.playDay)
	}
}

// offerSteps sets the title, the advice and the two main buttons by how the battle stands.
func (c *nextCard) offerSteps(b *battle.Battle) {
	title := b.Verdict()
	var advice string
	if waiting := len(b.WaitingFights()); waiting > 0 && b.Running() {
		advice = explain.Count(waiting, "fight waits", "fights wait") + " for an outcome. Any left unfought become loose ends."
	}
	offer(c.other, "", nil)
	offer(c.fights, "", nil)
	switch {
	case b.Phase == battle.Closed:
		title = "The aftermath is applied"
		advice = "Wounds, XP, treasure and losses are on the roster and in the armies."
		offer(c.next, "Print the players' story", c.printStory)
		offer(c.other, "Print the GM's summary", c.printSummary)
	case b.Phase == battle.InAftermath:
		title = "The aftermath"
		advice = "Nothing is written on the sheets or the armies until you apply it. " + advice
		label := "Apply to roster and armies"
		if b.Nights() > 0 {
			label = "Apply, and advance " + explain.Count(b.Nights(), "day", "days")
		}
		offer(c.next, label, func() { c.applyAftermath(b) })
	case b.State.Outcome == battle.Ongoing:
		title = ""
		offer(c.next, fmt.Sprintf("Next: play turn %d", b.State.Turn+1), c.try(c.PlayTurn))
		offer(c.other, playDayLabel, c.playDay)
	case b.Undecided():
		offer(c.next, fmt.Sprintf("Fight on: day %d…", b.State.Day+1), c.askNight)
		offer(c.other, "End here and go to the aftermath", c.try(c.ConcludeBattle))
	default:
		offer(c.next, "Go to the aftermath", c.try(c.ConcludeBattle))
		if b.CheckNextDay() == nil {
			offer(c.other, fmt.Sprintf("Fight again: day %d…", b.State.Day+1), c.askNight)
		}
	}
	c.title.SetOrHide(title)
	c.advice.SetOrHide(advice)
}

// applyAftermath also offers the levels that the battle has earned the PCs.
func (c *nextCard) applyAftermath(b *battle.Battle) {
	var players []entity.ID
	for _, h := range b.State.Heroes {
		if h.Player {
			players = append(players, h.ID)
		}
	}
	if c.Try(c.refocus(c.ApplyAftermath(b.ID))) {
		awards.OfferLevels(c.Env, players)
	}
}

// perilWarning warns of the PCs whom another turn could well kill, or is empty.
func perilWarning(b *battle.Battle) string {
	names := b.InPeril()
	if names == nil {
		return ""
	}
	return "Badly hurt: " + explain.List(names, "and") + ". Three cautious turns let them retire."
}

// deathWarning warns of the PCs whom applying the aftermath would mark as dead, or is empty.
func deathWarning(b *battle.Battle) string {
	var names []string
	for _, h := range b.State.Heroes {
		if b.Phase == battle.InAftermath && h.Player && b.Award(&h).Status == roster.Dead {
			names = append(names, h.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "This leaves " + explain.List(names, "and") + " dead, unless you overrule it."
}

func (c *nextCard) nightMenu() []*fyne.MenuItem {
	b := c.battle()
	items := []*fyne.MenuItem{widgets.MenuItem("The two sides parley", true, func() { c.Try(c.Parley(b.ID)) })}
	for _, s := range battle.Sides() {
		items = append(items, widgets.MenuItem("The "+s.String()+" slips away", true, func() { c.Try(c.SlipAway(b.ID, s)) }))
	}
	return items
}
