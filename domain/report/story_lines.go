package report

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
)

// storyLine is one line of a fight's story.
type storyLine struct {
	round int
	text  string
	// actor is whose deed it tells, if anyone's. isMiss marks a blow that missed, with nothing more to tell.
	actor  entity.ID
	isMiss bool
}

func newStoryLine(round int, text string, events []event.Event) storyLine {
	line := storyLine{round: round, text: text}
	if len(events) > 0 {
		line.actor = events[0].Actor
		line.isMiss = len(events) == 1 && events[0].Kind == d20.Missed
	}
	return line
}

// story is a log as the players are told it.
func (o onlooker) story(log []*combat.LogEntry) []storyLine {
	var lines []storyLine
	for _, s := range splitStretches(log, o.onPlot) {
		for _, e := range s.log {
			if text := o.during(s).publicEntry(e).Text; text != "" {
				lines = append(lines, newStoryLine(e.Round, text, event.OnlyPublic(e.Events)))
			}
		}
	}
	return o.foldMisses(lines)
}

// foldMisses has like foes who act one after another miss in one line, which stands where the last miss did.
func (o onlooker) foldMisses(lines []storyLine) (folded []storyLine) {
	for len(lines) > 0 {
		first, length := lines[0], 1
		for length < len(lines) && lines[length].round == first.round && o.areAlike(first.actor, lines[length].actor) {
			length++
		}
		folded = append(folded, o.foldRun(lines[:length])...)
		lines = lines[length:]
	}
	return folded
}

func (o onlooker) foldRun(run []storyLine) []storyLine {
	var missers []entity.ID
	last := 0
	for i, line := range run {
		if line.isMiss {
			last = i
			missers = append(missers, line.actor)
		}
	}
	bands := o.bands(missers)
	if !hasLikeFoes(bands) {
		return run
	}
	folded := slices.Clone(run)
	folded[last] = storyLine{round: run[0].round, text: bands[0].names() + " miss."}
	return slices.DeleteFunc(folded, func(line storyLine) bool { return line.isMiss })
}

// recentRounds is the end of a log, with more rounds than the players' window has room for.
func recentRounds(log []*combat.LogEntry, round int) []*combat.LogEntry {
	const rounds = 8
	first := slices.IndexFunc(log, func(e *combat.LogEntry) bool { return e.Round > round-rounds })
	return log[max(first, 0):]
}

// tell gives a scene its story. A round that has only just opened is told together with the one before it.
func (s *Scene) tell(lines []storyLine) {
	if len(lines) == 0 {
		return
	}
	const mostEarlier = 24
	round := lines[max(len(lines)-2, 0)].round
	opening := slices.IndexFunc(lines, func(line storyLine) bool { return line.round >= round })
	s.Earlier = textsOf(lines[max(opening-mostEarlier, 0):opening])
	s.Story = textsOf(lines[opening:])
}

func textsOf(lines []storyLine) (texts []string) {
	for _, line := range lines {
		texts = append(texts, line.text)
	}
	return texts
}
