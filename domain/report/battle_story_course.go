package report

import (
	"slices"

	"muster/domain/battle"
	"muster/domain/explain"
)

// moment is a turn of a day.
type moment struct{ day, turn int }

func (m moment) compare(other moment) int {
	if m.day != other.day {
		return m.day - other.day
	}
	return m.turn - other.turn
}

// clash is a turn in which the armies fought.
type clash struct {
	moment
	// winner means nothing in a deadlock, when won is false.
	winner battle.Side
	won    bool
	// lost is the share of all its strength that each side lost.
	lost [2]float64
	// order and rally are those of the players' side.
	order battle.Order
	rally *battle.Rally
}

// The shares of its strength that make a loss light, worth a passage, hard, or crushing.
const lightLoss, tellingLoss, hardLoss, crushingLoss = 0.05, 0.1, 0.25, 0.5

// clashesOf lists a battle's clashes. As on the chart, an overrule is part of the turn before it.
func clashesOf(p playersBattle) (clashes []clash) {
	ap := [2][]int{apByPoint(p.log, battle.Attacker), apByPoint(p.log, battle.Defender)}
	point := -1
	for _, e := range p.log {
		if chartLabel(e) != "" {
			point++
		}
		if e.Kind != battle.TurnEntry {
			continue
		}
		c := clash{moment: moment{e.Day, e.Turn}}
		c.winner, c.won = e.Record.Winner()
		for _, side := range battle.Sides() {
			c.lost[side] = float64(max(ap[side][point-1]-ap[side][point], 0)) / float64(p.FieldedAP(side))
			if p.isOurs(side) {
				c.order = e.Record.Sides[side].Order
				c.rally = e.Record.Sides[side].Rally
			}
		}
		clashes = append(clashes, c)
	}
	return clashes
}

// blow is the share of its strength that the loser lost.
func (c clash) blow() float64 { return c.lost[c.winner.Enemy()] }

func countWins(clashes []clash) (wins [2]int) {
	for _, c := range clashes {
		if c.won {
			wins[c.winner]++
		}
	}
	return wins
}

// findSwing picks the heaviest blow that the victor struck or, with no victor, that either side did. A slight one is no swing.
func (s *battleStory) findSwing() (swing *clash) {
	victor, decided := s.victor()
	for i, c := range s.clashes {
		counts := c.won && (!decided || c.winner == victor) && c.blow() >= tellingLoss
		if counts && (swing == nil || c.blow() > swing.blow()) {
			swing = &s.clashes[i]
		}
	}
	return swing
}

// turnedTheTide reports whether the swing went to a victor who had until then lost more of their strength than the enemy.
func (s *battleStory) turnedTheTide() bool {
	victor, decided := s.victor()
	if s.swing == nil || !decided {
		return false
	}
	before := s.clashes[:s.indexOf(s.swing.moment)]
	lost, wins := totalLost(before), countWins(before)
	return lost[victor] > lost[victor.Enemy()] && wins[victor.Enemy()] > 0
}

func totalLost(clashes []clash) (lost [2]float64) {
	for _, c := range clashes {
		lost[battle.Attacker] += c.lost[battle.Attacker]
		lost[battle.Defender] += c.lost[battle.Defender]
	}
	return lost
}

func (s *battleStory) indexOf(m moment) int {
	return slices.IndexFunc(s.clashes, func(c clash) bool { return c.moment == m })
}

// clock says when a clash was by the count of turns and days. It is empty for a moment that had none.
func (s *battleStory) clock(m moment) string {
	switch {
	case s.indexOf(m) < 0:
		return ""
	case s.State.Day > 1:
		return "in " + explain.Nth(m.turn, "turn") + " of " + explain.Nth(m.day, "day")
	}
	return "in " + explain.Nth(m.turn, "turn")
}

// when says when something befell a character, by the story's own landmarks where it can.
func (s *battleStory) when(m moment) string {
	switch i := s.indexOf(m); {
	case i < 0:
		return ""
	case i == 0:
		return "in the first clash"
	case i == len(s.clashes)-1 && s.State.Outcome != battle.Ongoing:
		return "in the last clash"
	case s.turnedTheTide() && m == s.swing.moment:
		return "as the battle turned"
	case s.State.Day > 1:
		return "on " + explain.Nth(m.day, "day")
	}
	return s.clock(m)
}

// mostDaysInFull is how many days a battle can last and still have every one of them told clash by clash.
const mostDaysInFull = 3

// course tells the fighting, with a passage for each day and one for the swing.
func (s *battleStory) course() (passages []Passage) {
	wasBrief := false
	for day := 1; day <= s.State.Day; day++ {
		clashes := slices.DeleteFunc(slices.Clone(s.clashes), func(c clash) bool { return c.day != day })
		hasSwing := s.swing != nil && s.swing.day == day
		isBrief := s.State.Day > mostDaysInFull && day > 1 && day < s.State.Day && !hasSwing
		switch {
		case isBrief && wasBrief:
			last := &passages[len(passages)-1]
			last.Margin = "Day after day"
			last.Text = prose(last.Text, s.dayInBrief(day, clashes), s.reinforcements(day))
		case isBrief:
			text := prose(s.dayInBrief(day, clashes), s.reinforcements(day))
			passages = append(passages, Passage{Margin: explain.Capital(explain.Nth(day, "day")), Text: text})
		default:
			passages = append(passages, s.dayInFull(day, clashes)...)
		}
		wasBrief = isBrief
	}
	return slices.DeleteFunc(passages, func(p Passage) bool { return p.Text == "" })
}

func (s *battleStory) dayInBrief(day int, clashes []clash) string {
	wins := countWins(clashes)
	with := s.sides(moreOften(wins))
	with["day"] = explain.Nth(day, "day")
	if wins[battle.Attacker] == wins[battle.Defender] {
		return s.say(sayDayEven, with)
	}
	return s.say(sayDayWon, with)
}

func moreOften(wins [2]int) battle.Side {
	if wins[battle.Defender] > wins[battle.Attacker] {
		return battle.Defender
	}
	return battle.Attacker
}

func (s *battleStory) dayInFull(day int, clashes []clash) []Passage {
	first := Passage{Margin: "The fighting"}
	if s.State.Day > 1 {
		first.Margin = explain.Capital(explain.Nth(day, "day"))
	}
	if day > 1 {
		first.Text = prose(s.say(sayDawn, parts{"day": explain.Nth(day, "day")}), s.reinforcements(day))
	}
	at := slices.IndexFunc(clashes, func(c clash) bool { return s.swing != nil && c.moment == s.swing.moment })
	if at < 0 {
		first.Text = prose(first.Text, s.stretch(clashes), s.desperation(clashes))
		return []Passage{first}
	}
	first.Text = prose(first.Text, s.stretch(clashes[:at]), s.desperation(clashes[:at]))
	swing := s.tellSwing()
	swing.Text = prose(swing.Text, s.stretch(clashes[at+1:]), s.desperation(clashes[at:]))
	return []Passage{first, swing}
}

func (s *battleStory) reinforcements(day int) string {
	var armies []string
	for _, entry := range s.log {
		for _, e := range entry.PublicEvents() {
			if e.Kind == battle.Reinforced && entry.Day == day {
				armies = append(armies, s.army(battle.Side(e.Figures[battle.SideFigure])))
			}
		}
	}
	if armies == nil {
		return ""
	}
	return s.say(sayReinforced, parts{"army": explain.List(armies, "and")})
}

func (s *battleStory) tellSwing() Passage {
	with := s.sides(s.swing.winner)
	blow := sayShaken
	switch {
	case s.swing.blow() >= crushingLoss:
		blow = sayCrushed
	case s.swing.blow() >= hardLoss:
		blow = sayMauled
	}
	with["blow"] = s.word(blow, with)
	with["when"] = "in " + explain.Nth(s.swing.turn, "turn")
	if s.swing.turn == 1 {
		with["when"] = "at the first onset"
	}
	_, decided := s.victor()
	margin, telling := "The fiercest clash", sayFiercest
	switch {
	case s.turnedTheTide():
		margin, telling = "The turning point", sayTide
	case decided:
		margin, telling = "The heaviest blow", sayHeaviest
	}
	if s.indexOf(s.swing.moment) == 0 {
		telling = sayOnset
	}
	return Passage{Margin: margin, Text: s.say(telling, with)}
}

// mostRuns is how many runs of clashes a stretch can have and still be told run by run.
const mostRuns = 3

// stretch tells some clashes of one day.
func (s *battleStory) stretch(clashes []clash) string {
	var runs [][]clash
	for i, c := range clashes {
		if i == 0 || c.won != clashes[i-1].won || c.won && c.winner != clashes[i-1].winner {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], c)
	}
	if wins := countWins(clashes); len(runs) > mostRuns && min(wins[battle.Attacker], wins[battle.Defender]) > 0 {
		return s.seesaw(wins)
	}
	var sentences []string
	for _, run := range runs {
		sentences = append(sentences, s.run(run))
	}
	return prose(sentences...)
}

func (s *battleStory) seesaw(wins [2]int) string {
	leader := moreOften(wins)
	with := s.sides(leader)
	with["most"] = explain.SpelledCount(wins[leader], "clash", "clashes")
	with["fewest"] = explain.Spelled(wins[leader.Enemy()])
	score := sayScore
	if wins[leader] == wins[leader.Enemy()] {
		score = sayEvenly
	}
	return s.say(saySeesaw, with) + s.word(score, with) + "."
}

// run tells clashes that followed one another and went the same way.
func (s *battleStory) run(run []clash) string {
	first := run[0]
	with := s.sides(first.winner)
	with["count"] = explain.Spelled(len(run))
	with["turns"] = countTurns(len(run))
	if !first.won {
		return s.say(sayDeadlock, with) + "."
	}
	one, several := sayAfterLull, sayRunAfterLull
	switch i := s.indexOf(first.moment); {
	case i == 0 || s.clashes[i-1].day != first.day:
		one, several = sayFirstClash, sayFirstRun
	case s.clashes[i-1].won && s.clashes[i-1].winner == first.winner:
		one, several = sayPressed, sayPressedRun
	case s.clashes[i-1].won:
		one, several = sayAnswer, sayAnsweredRun
	}
	if len(run) > 1 {
		one = several
	}
	var cost phrase
	switch lost := totalLost(run); {
	case lost[first.winner.Enemy()] >= hardLoss:
		cost = sayHardRun
	case max(lost[battle.Attacker], lost[battle.Defender]) < lightLoss && s.said[sayLightRun[0]] == 0:
		cost = sayLightRun
	}
	return s.say(one, with) + s.word(cost, with) + "."
}

// desperation tells of the first of some clashes in which the players' side fought desperately.
func (s *battleStory) desperation(clashes []clash) string {
	i := slices.IndexFunc(clashes, func(c clash) bool { return c.order == battle.Desperate })
	if i < 0 {
		return ""
	}
	return s.say(sayDesperate, parts{"army": s.army(*s.ours), "when": "in " + explain.Nth(clashes[i].turn, "turn")})
}
