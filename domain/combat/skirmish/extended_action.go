package skirmish

import (
	"cmp"
	"slices"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of extended actions.
var (
	carriedOn   = title("carried-on", "{actor} carries on: {task}")
	gaveUp      = title("gave-up", "{actor} gives up: {task}")
	stoodGuard  = title("stood-guard", "{actor} stands to {task}")
	startedTask = title("started-task", "{actor} starts to {task}, for {rounds}")
	failedTask  = result("failed-task", "{actor} fails to {task}")
)

const carryOn Deed = "carry-on"

// Task is an extended action under way.
type Task struct {
	Name string `json:"name,omitzero"`
	// Left is the rounds still to go, each of which ends just before the party's turn.
	Left  int  `json:"left,omitzero"`
	Spans bool `json:"spans,omitzero"`
	// Defending is the party being defended, for as long as the defender likes. One who guards a spot is their own ward.
	Defending int `json:"ward,omitzero"`
}

func taskDeeds() []deed {
	busy := func(_ *Skirmish, p *Party) bool { return p.Task != nil }
	return []deed{
		{id: carryOn, label: "Carry on", cost: Action, whileBusy: true, when: busy, do: func(a *action, p *Party, _ Order) {
			a.setTitle(a.taskFact(carriedOn, p))
		}},
		{id: "give-up", label: "Give up the extended action", cost: Free, when: busy,
			do: func(a *action, p *Party, _ Order) {
				a.setTitle(a.taskFact(gaveUp, p))
				p.Task = nil
			}},
		{id: "defend", label: "Defend someone or a spot", cost: Extended, interruptible: true,
			form: func(s *Skirmish, p *Party, _ Order) Form {
				friends := slices.DeleteFunc(s.targets(p), func(id int) bool { return s.Party(id).Side != p.Side })
				return Form{TargetTitle: "Whom, or nobody for the spot", Targets: append([]int{0}, friends...)}
			},
			do: func(a *action, p *Party, o Order) {
				p.Task = &Task{Name: "Defend the spot", Defending: cmp.Or(o.Target, p.ID)}
				if ward := a.Party(o.Target); ward != nil {
					p.Task.Name = "Defend " + ward.Name
					ward.Attacked = nil
				}
				a.setTitle(a.taskFact(stoodGuard, p))
			}},
		{id: "task", label: "Start a long task", cost: Extended, interruptible: true,
			form: func(s *Skirmish, _ *Party, o Order) Form {
				form := Form{ChoiceTitle: "Task", FigureTitle: "Rounds", Figure: 1}
				for i, t := range s.Rules.Tasks {
					form.Choices = append(form.Choices, plainOptions(t.Name)...)
					if i == 0 || t.Name == o.Choice {
						form.Figure = t.Rounds
					}
				}
				return form
			},
			do: func(a *action, p *Party, o Order) { a.startTask(p, Task{Name: o.Choice, Left: max(o.Figure, 1)}) }},
		{id: "concentrate", label: "Concentration roll", cost: Reaction,
			form: func(s *Skirmish, _ *Party, _ Order) Form {
				return Form{ChoiceTitle: "Distraction", Choices: easeOptions(s.Rules.Distractions)}
			},
			do: func(a *action, p *Party, o Order) { a.concentrate(p, findEase(a.Rules.Distractions, o.Choice).Value) }},
	}
}

// easeOptions lists a table of Ease Factors as options.
func easeOptions(table []rules.NamedValue) (options []ask.Option) {
	for _, r := range table {
		options = append(options, option(cmp.Or(r.ID, r.Name), r.Name+" ("+explain.Number(r.Value)+")"))
	}
	return options
}

// findEase finds an Ease Factor. One that house rules have taken out reads as the first.
func findEase(table []rules.NamedValue, id string) rules.NamedValue {
	return table[max(slices.IndexFunc(table, func(r rules.NamedValue) bool { return cmp.Or(r.ID, r.Name) == id }), 0)]
}

// taskFact is a fact about a party's extended action, with any ward as its target.
func (a *action) taskFact(k kind, p *Party) fact {
	if ward := a.Party(p.Task.Defending); ward != nil && ward != p {
		return k.of(p).about("defend").to(ward)
	}
	return k.of(p).about(explain.Lower(p.Task.Name))
}

func (a *action) startTask(p *Party, t Task) {
	p.Task = &t
	a.setTitle(a.taskFact(startedTask, p).with(roundsFigure, t.Left))
	a.workInSaddle(p)
}

// workInSaddle has a rider on a moving horse roll to keep up an extended action.
func (a *action) workInSaddle(p *Party) {
	f := a.Front(p)
	horse := a.horse(f)
	if horse == nil || horse.Gait == 0 || !p.isWorking() {
		return
	}
	if !a.Passes(a.throw(f, "working in the saddle", saga.Dex, saga.Ride), a.Rules.Gaits[horse.Gait].WorkEase) {
		a.failTask(p)
	}
}

// isWorking reports whether a party is at an extended action other than defending, which nothing can spoil.
func (p *Party) isWorking() bool { return p.Task != nil && p.Task.Defending == 0 }

func (a *action) failTask(p *Party) {
	a.addResult(a.taskFact(failedTask, p))
	p.Task = nil
}

// distract has someone who is attacked or hurt roll to keep working.
func (a *action) distract(p *Party, damaged bool) {
	cause := "dodging"
	if damaged {
		cause = "damaged"
	}
	if p.isWorking() && a.inPlay(p) {
		a.concentrate(p, findEase(a.Rules.Distractions, cause).Value)
	}
}

func (a *action) concentrate(p *Party, ease int) {
	if !a.Passes(a.throw(a.Front(p), "Concentration", saga.Sta, saga.Concentration), ease) && p.Task != nil {
		a.failTask(p)
	}
}

// advanceTask counts off a round of an extended action, and finishes it after the last.
func (a *action) advanceTask(p *Party) {
	if !p.isWorking() {
		return
	}
	f := a.Front(p)
	t := *p.Task
	t.Left--
	p.Task = &t
	if t.Spans && a.weapon(f).KeepsSpan {
		f.Spanned++
	}
	if t.Left > 0 {
		return
	}
	if t.Spans {
		f.Ready = true
		f.Spanned = 0
	}
	needsRoll := func(rule rules.SagaTask) bool { return rule.Name == t.Name && rule.Characteristic != "" }
	if i := slices.IndexFunc(a.Rules.Tasks, needsRoll); i >= 0 {
		rule := a.Rules.Tasks[i]
		if !a.Passes(a.throw(f, explain.Lower(t.Name), saga.CharacteristicCalled(rule.Characteristic), rule.Ability), rule.Ease) {
			a.failTask(p)
			return
		}
	}
	p.Task = nil
	p.Situation.Hidden = p.Situation.Hidden || t.Name == "Hide"

	a.Log("%s has finished: %s", p.Name, explain.Lower(t.Name))
}
