package meleeboard

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/ask"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// stage is the one place to look for what to do next. Under the cards of the actor and their target it has
// the actor's actions, the dice that are waited for, or the buttons that go between rounds and after the last.
type stage struct {
	*view
	box, cards, foot, autoplay *fyne.Container
	// headroom keeps some height to spare for the cards, so that the actions seldom move from one turn to the next.
	headroom      *fyne.Container
	actor, target *fighterCard
	title, advice *widgets.Text
	actions       *actionPanel
	areaPanel     *areaPanel
	questions     *widgets.Questions
	buttons       *widgets.Buttons
	spoils        *dueltab.SpoilsPanel
	toll          *tollList
	morale        *widgets.Button
	scroller      *container.Scroll
	// shown is the melee as it was last shown.
	shown *melee.Melee
	// step is what Ctrl+Enter does, and offered what was last given the keyboard so that Enter does the same.
	step    func()
	offered fyne.Focusable
}

func newStage(v *view) *stage {
	s := &stage{
		view: v, actor: newFighterCard(v), target: newFighterCard(v), title: widgets.Paragraph("").Serif(), advice: parts.Advice(""),
		actions: newActionPanel(v), areaPanel: newAreaPanel(v), questions: v.NewQuestions(), buttons: widgets.NewButtons(),
		spoils: v.NewSpoilsPanel(), toll: newTollList(v), morale: widgets.MenuButton("Morale", v.moraleItems),
	}
	pair := widgets.Columns{widgets.Rest, 8, widgets.Rest}.Panes(s.actor.box, widgets.Blank(), s.target.box)
	s.headroom = widgets.Fixed(fyne.NewSize(0, 94))
	s.cards = widgets.VBox(container.NewStack(s.headroom, pair), widget.NewSeparator())
	s.autoplay = widgets.HBox(
		widgets.NewButton("Auto round", func() { v.Try(v.PlayOutRound(v.ID)) }),
		widgets.NewButton("Play it out", func() { v.Try(v.PlayOutFight(v.ID)) }))
	s.foot = widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit}.Row(
		widgets.MenuButton("Bring in", v.reinforcementItems), s.morale, widgets.Blank(), s.autoplay)
	body := widgets.VBox(s.title, s.actions.box, s.areaPanel.box, s.questions.Box, s.buttons.Box, s.advice, s.spoils.Box, s.toll.box)
	s.scroller = widgets.Scrolled(body)
	const leastBody = 240
	s.box = widgets.Card(widgets.WithFooter(widgets.WithScrollingHeader(widgets.VBox(s.cards), s.scroller, leastBody), s.foot))
	return s
}

// set shows the melee. While it is paused for a theft, the thief's die has the keyboard.
func (s *stage) set(m *melee.Melee, paused bool) {
	if s.shown != m && m.Fighting() {
		s.scroller.ScrollToTop()
	}
	s.shown = m
	s.setCards(m)
	asking := m.Pending != nil && !paused
	ordering := awaitsOrder(m)
	resting := m.Pending == nil && !ordering
	s.title.SetOrHide(stageTitle(m))
	widgets.ShowIf(asking, s.questions.Box)
	widgets.ShowIf(ordering && s.area == nil, s.actions.box)
	widgets.ShowIf(ordering && s.area != nil, s.areaPanel.box)
	widgets.ShowIf(resting, s.buttons.Box)
	widgets.ShowIf(resting && (m.Fighting() || s.warnOfDeaths(m) != ""), s.advice)
	widgets.ShowIf(!m.Fighting(), s.toll.box)
	s.spoils.Set()
	widgets.ShowIf(canStepIn(m), s.foot)
	widgets.ShowIf(m.CanCheckMorale(0) || m.CanCheckMorale(1), s.morale)
	widgets.ShowIf(m.Pending == nil, s.autoplay)
	if !asking {
		s.questions.Set(ask.Pending{})
	}

	var keyboard fyne.Focusable
	switch {
	case asking:
		s.questions.Set(*m.Pending)
		s.questions.RegainKeyboard()
		s.step = s.questions.Submit
	case ordering && s.area != nil:
		s.areaPanel.set(m)
		s.step = s.areaPanel.submit
		keyboard = s.areaPanel.confirm
		if s.spell != nil && s.spell.Overrulable {
			// Enter overrules nothing.
			s.step = func() { s.Say(s.spell.Bar, true) }
			keyboard = nil
		}
	case ordering:
		s.actions.set(m)
		lead := s.actions.likely.Shown()[s.actions.lead]
		s.step = lead.OnTapped
		keyboard = lead
	case resting:
		keyboard = s.setResting(m)
	}
	if paused {
		keyboard = nil
	}
	s.offer(keyboard)
}

func (s *stage) setCards(m *melee.Melee) {
	other, role := m.Fighter(s.aim(m).Target), "Target"
	if targets := s.aim(m).Targets; len(targets) > 0 {
		other = m.Fighter(targets[0])
	}
	if s.selected != 0 {
		other, role = m.Fighter(s.selected), ""
	}
	if m.ChecksMoraleNext() && s.selected == 0 {
		other = nil
	}
	if m.Actor() == nil || m.ChecksMoraleNext() {
		s.actor.set(m, other, role)
		s.target.set(m, nil, "")
	} else {
		s.actor.set(m, m.Actor(), "Acts now")
		s.target.set(m, other, role)
	}
	widgets.ShowIf(s.actor.who != nil, s.cards)
}

// stageTitle says what is going on, unless the actor's card says it all.
func stageTitle(m *melee.Melee) string {
	switch actor := m.Actor(); {
	case !m.Fighting():
		return m.Verdict()
	case m.Stage == melee.Ready && m.Pending == nil:
		return fmt.Sprintf("Before round %d", m.NextRound())
	case actor == nil || m.ChecksMoraleNext() || m.State.Hazard != nil || m.Finishing() != nil || m.State.Ambush > 0:
		return m.Doing()
	case actor.Fate != "":
		return m.Doing() + ", in the same moment as they fall"
	}
	return ""
}

// setResting shows the buttons between two rounds or after the last, and returns the one that Enter may press, if any.
func (s *stage) setResting(m *melee.Melee) fyne.Focusable {
	var actions []widgets.Action
	switch m.Stage {
	case melee.Applied:
		actions = s.spoils.WithSharing(s.ActionsAfterApplying(s.Print)...)
	case melee.Over:
		actions = s.spoils.WithSharing(s.ApplyAction())
	default:
		label := fmt.Sprintf("Next: play round %d", m.NextRound())
		actions = []widgets.Action{s.TryAction(label, func() error { return s.StartMeleeRound(m.ID) })}
	}
	advice := "After the initiative, the actions of each fighter whom you play appear here in turn. Muster plays the others."
	if m.HandoverRefusal() == nil {
		actions = append(actions, s.TryAction("Take to the plot", func() error { return s.TakeToPlot(m.ID) }))
		advice = "Only two stand. They can fight on here, or as a duel on the plot, with their wounds as they are."
	}
	s.advice.Set(cmp.Or(s.warnOfDeaths(m), advice))
	s.buttons.Set(actions, true)
	s.step = actions[0].Do
	if m.Fighting() {
		return s.buttons.Shown()[0]
	}
	// An Enter too many after the last die must not apply the results before the GM has seen them.
	s.toll.set(m)
	return nil
}

// warnOfDeaths names the PCs who die when the results are applied, since the toll may be scrolled out of sight.
func (s *stage) warnOfDeaths(m *melee.Melee) string {
	var names []string
	for _, f := range s.Unaided(m.ID) {
		if f.Player {
			names = append(names, f.Name)
		}
	}
	if names == nil {
		return ""
	}
	return explain.List(names, "and") + " will die, unless marked as saved in time under the toll."
}

// offer gives the keyboard to a control, or to none. One that has left the screen must not keep it.
func (s *stage) offer(next fyne.Focusable) {
	canvas := s.Window.Canvas()
	if s.offered != next && s.offered != nil && canvas.Focused() == s.offered {
		canvas.Unfocus()
	}
	s.offered = next
	if next != nil {
		s.Offer(next)
	}
}

// leave takes the keyboard from a stage that is going out of sight.
func (s *stage) leave() { s.offer(nil) }
