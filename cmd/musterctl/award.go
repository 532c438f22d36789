package main

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

type awardCmd struct {
	Characters []string `arg:"" optional:"" name:"character" help:"Who shares; by default the active PCs. The first has the odd coins."`
	XP         int      `name:"xp" placeholder:"N" help:"The XP to share, apart from any that the gold earns."`
	Gold       int      `placeholder:"N" help:"The gold to share."`
	Why        string   `placeholder:"TEXT" help:"The reason, for the chronicle and the ledger. The players may read it."`
	Gift       bool     `help:"The gold earns no XP."`
	FullShare  []string `sep:"none" placeholder:"NPC" help:"An NPC who shares as an equal, and not as a henchman."`

	view awardView
}

func (c *awardCmd) Change(s *session) (err error) {
	award := roster.Award{XP: explain.Sum{}.Add("", c.XP), Gold: c.Gold, Gift: c.Gift, Why: c.Why, To: s.UsualSharers()}
	if len(c.Characters) > 0 {
		award.To, err = s.findCharacters(c.Characters)
		if err != nil {
			return err
		}
	}
	award.FullShares, err = s.findCharacters(c.FullShare)
	if err != nil {
		return err
	}
	if err := s.refuseUnusedInAward(award); err != nil {
		return err
	}
	shares, err := s.Award(award)
	if err != nil {
		return err
	}
	c.view = s.viewAward(award, shares)
	return nil
}

func (s *session) refuseUnusedInAward(a roster.Award) error {
	isNoSharingNPC := func(id entity.ID) bool {
		return !slices.Contains(a.To, id) || s.Campaign().Characters.Get(id).Kind != roster.NPC
	}
	return s.refuseUnused(
		unused{a.Gold == 0, "--gift", "there is no --gold"},
		unused{!s.Rules().Characters.Switches.Has(rules.GoldForXP), "--gift", "the switch gold-for-xp is off"},
		unused{slices.ContainsFunc(a.FullShares, isNoSharingNPC), "--full-share", "it is for an NPC who is named among those who share"},
	)
}

func (c *awardCmd) Show(s *session) error { return s.print(c.view) }

type awardView struct {
	XP     int         `json:"xp"`
	Gold   int         `json:"gold"`
	Shares []shareView `json:"shares"`

	xpWorking explain.Sum
}

type shareView struct {
	Name     string   `json:"name"`
	XP       int      `json:"xp"`
	Gold     int      `json:"gold"`
	Working  []string `json:"working"`
	LevelDue bool     `json:"level_due"`

	nextLevel string
}

// viewAward shows an award that has been made.
func (s *session) viewAward(a roster.Award, shares []roster.Share) awardView {
	r := s.Rules().Characters
	xp := a.TotalXP(s.Rules())
	v := awardView{XP: xp.Total(), Gold: a.Gold, xpWorking: xp}
	for _, share := range shares {
		c := s.Campaign().Characters.Get(share.Character)
		v.Shares = append(v.Shares, shareView{
			Name: c.Name, XP: share.XP.Total(), Gold: share.Gold.Total(), Working: orEmpty(share.Working(c, r)),
			LevelDue: c.LevelDue(r), nextLevel: c.NextLevelName(r),
		})
	}
	return v
}

func (v awardView) lines() []string {
	lines := []string{fmt.Sprintf("XP to share: %s. Gold: %s.", v.xpWorking, explain.Number(v.Gold))}
	for _, share := range v.Shares {
		lines = append(lines, fmt.Sprintf("%s: %s XP, %s gp", share.Name, explain.Number(share.XP), explain.Number(share.Gold)))
		for _, line := range share.Working {
			lines = append(lines, "  "+line)
		}
		if share.LevelDue {
			const offer = "  Has the XP for %s: give it with musterctl roster level-up %q."
			lines = append(lines, fmt.Sprintf(offer, share.nextLevel, share.Name))
		}
	}
	return lines
}
