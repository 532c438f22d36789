package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
)

// skirmishArg names the skirmish of a command.
type skirmishArg struct {
	Name string `arg:""`
}

// Show prints how the skirmish stands, after what the command added to its log.
func (c *skirmishArg) Show(s *session) error {
	k, err := s.findSkirmish(c.Name)
	if err != nil {
		return err
	}
	log, err := s.FightLog(k.ID)
	if err != nil {
		return err
	}
	v := viewSkirmish(k)
	v.Notes = orEmpty(s.notes)
	for _, e := range log {
		if s.lastOldID != 0 && e.ID > s.lastOldID {
			v.Log = append(v.Log, e.Text)
		}
	}
	return s.print(v)
}

type skirmishView struct {
	Name   string `json:"name"`
	Rounds int    `json:"rounds"`
	// Outcome is ongoing, won or draw.
	Outcome  string           `json:"outcome"`
	Winner   string           `json:"winner"`
	Turn     string           `json:"turn"`
	Deeds    []skirmish.Deed  `json:"deeds"`
	Ladder   []rungView       `json:"ladder"`
	Fighters []skirmisherView `json:"fighters"`
	Log      []string         `json:"log"`
	Notes    []string         `json:"notes"`
	verdict  string
}

type rungView struct {
	Name     string   `json:"name"`
	Die      int      `json:"die"`
	Modifier int      `json:"modifier"`
	Total    int      `json:"total"`
	Acted    bool     `json:"acted"`
	Tags     []string `json:"tags"`
	notation string
}

type skirmisherView struct {
	Name  string `json:"name"`
	Side  string `json:"side"`
	State string `json:"state"`
}

func viewSkirmish(k *skirmish.Skirmish) skirmishView {
	v := skirmishView{
		Name: k.Name, Rounds: k.State.Round, Outcome: "ongoing", verdict: k.Verdict(),
		Deeds: []skirmish.Deed{}, Ladder: []rungView{}, Fighters: []skirmisherView{}, Log: []string{},
	}
	switch {
	case k.Phase == combat.Planning:
		v.verdict = k.Name + " has not begun."
	case k.State.Winner != nil:
		v.Outcome = "won"
		v.Winner = k.Setup.Sides[*k.State.Winner]
	case k.Phase != combat.Fighting:
		v.Outcome = "draw"
	}
	if p := k.Party(k.State.Turn); p != nil {
		v.Turn = p.Name
		v.Deeds = orEmpty(k.Deeds(p))
	}
	for _, r := range k.Ladder() {
		if r.Roll != nil {
			rung := rungView{r.Name, r.Roll.Die, r.Modifier.Total(), r.Total, r.Acted, orEmpty(k.Tags(r.Party)), r.Notation()}
			v.Ladder = append(v.Ladder, rung)
		}
	}
	for _, f := range k.State.Fighters {
		v.Fighters = append(v.Fighters, skirmisherView{f.Name, k.Setup.Sides[k.PartyOf(f).Side], k.FighterState(f)})
	}
	return v
}

func (v skirmishView) lines() []string {
	lines := append(slices.Clip(v.Log), v.verdict)
	if v.Turn != "" {
		for _, r := range v.Ladder {
			lines = append(lines, fmt.Sprintf("%s\t%s\t= %d\t%s", r.Name, r.notation, r.Total, strings.Join(r.Tags, ", ")))
		}
		deeds := make([]string, len(v.Deeds))
		for i, d := range v.Deeds {
			deeds[i] = string(d)
		}
		lines = append(lines, "Next is "+v.Turn+", who can: "+strings.Join(deeds, ", ")+".")
	}
	for _, f := range v.Fighters {
		lines = append(lines, f.Name+"\t"+f.Side+"\t"+f.State)
	}
	return append(lines, v.Notes...)
}
