package chronicle

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// The chronicle has an entry for each party to a thing, and for each step of it. These functions leave one telling of each.

// withoutPartsOfBattles leaves out the fights, plunder and prizes that a battle's own paragraph tells of.
func withoutPartsOfBattles(facts []fact) []fact {
	ended := map[string]bool{}
	for _, f := range facts {
		if f.Kind == BattleEnded {
			ended[f.Labels[Title]] = true
		}
	}
	return slices.DeleteFunc(facts, func(f fact) bool { return f.topic != battle && ended[f.Labels[Battle]] })
}

// withHandoversOnce tells of an item's changing hands as the giver's deed, unless the players know only of its receipt.
func withHandoversOnce(facts []fact) (kept []fact) {
	for i, f := range facts {
		switch {
		case f.Kind == LostItem && f.Target != 0:
			f.words = gaveItem
		case f.Kind == GainedItem && f.Target != 0:
			f.words = receivedItem
			if i > 0 && facts[i-1].Kind == LostItem && facts[i-1].Target == f.Actor && facts[i-1].What == f.What {
				if f.secret || !facts[i-1].secret {
					continue
				}
				kept = kept[:len(kept)-1]
			}
		}
		kept = append(kept, f)
	}
	return kept
}

// withoutFinishedSteps leaves out each of the steps that has a sequel, which takes over its teacher.
func withoutFinishedSteps(facts []fact) []fact {
	type thread struct {
		actor entity.ID
		topic topic
		what  string
		// isLevel tells a level from the other facts that are about nothing.
		isLevel bool
	}
	latestStep := map[thread]*fact{}
	for i := range facts {
		f := &facts[i]
		t := thread{f.Actor, f.topic, f.What, f.Kind == ReachedLevel}
		if step := latestStep[t]; step != nil {
			f.follow(step)
			step.topic = untold
			delete(latestStep, t)
		}
		if slices.Contains(steps, f.Kind) {
			latestStep[t] = f
		}
	}
	return slices.DeleteFunc(facts, func(f fact) bool { return f.topic == untold })
}

func (f *fact) follow(step *fact) {
	if words := sequels[[2]event.Kind{step.Kind, f.Kind}]; words != "" {
		f.words = words
	}
	if f.Labels[TargetName] == "" && !slices.Contains(beginnings, f.Kind) {
		f.Event = f.To(step.Target).Labelled(TargetName, step.Labels[TargetName])
	}
}

// outcomes are the kinds of event that say how a fight came out for one fighter.
var outcomes = []event.Kind{Won, Lost, Drew, Skirmished}

// fromOneSide tells how a fight came out for one side only: for choice, a side that the players know of.
func fromOneSide(facts []fact) []fact {
	isOutcome := func(f fact) bool { return slices.Contains(outcomes, f.Kind) }
	i := slices.IndexFunc(facts, func(f fact) bool { return isOutcome(f) && !f.secret })
	if i < 0 {
		i = max(slices.IndexFunc(facts, isOutcome), 0)
	}
	lead := facts[i]
	return slices.DeleteFunc(facts, func(f fact) bool {
		isFoe := f.foes != lead.foes
		if f.Kind == Died {
			return isFoe && lead.Kind == Won && lead.What == "dead"
		}
		return isOutcome(f) && (isFoe || f.secret != lead.secret)
	})
}

// nameArmiesOnce has those who fought for an army fight "in the ranks", if the paragraph has just named it with its only leader.
func nameArmiesOnce(facts []fact) {
	isLeader := func(f fact) bool { return f.Kind == Served && f.What == InCommand && !f.secret }
	leaders := slices.DeleteFunc(slices.Clone(facts), func(f fact) bool { return !isLeader(f) })
	for i, f := range facts {
		if len(leaders) == 1 && f.Kind == Served && f.What == "" && !f.secret && f.Labels[Band] == leaders[0].Labels[Band] {
			facts[i].words = foughtInRanks
		}
	}
}

// listable are the kinds of event that are told together if one character has several: "let Iron Shirt and Tiger Style lapse".
var listable = []event.Kind{Lapsed, GaveUp, Retrained, Mastered, FailedExam, LearnedFromTutor}

// withSubjectsListed makes one fact of those of a paragraph that differ only in what was learned or lost.
func withSubjectsListed(facts []fact) (kept []fact) {
	subjects := map[int][]string{}
	for _, f := range facts {
		i := slices.IndexFunc(kept, func(k fact) bool {
			return k.who == f.who && k.words == f.words && k.Labels[TargetName] == f.Labels[TargetName]
		})
		if i < 0 || !slices.Contains(listable, f.Kind) || slices.Contains(subjects[i], f.What) {
			i = len(kept)
			kept = append(kept, f)
		}
		subjects[i] = append(subjects[i], f.What)
		kept[i].What = explain.List(subjects[i], "and")
	}
	return kept
}
