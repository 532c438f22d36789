package roster

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// ErrCannotShare is the kind of a refusal of an award that has nobody to go to, or someone who can have no share.
var ErrCannotShare = errors.New("that award cannot be shared out")

// Award is XP and gold to be shared out.
type Award struct {
	// XP is what was earned apart from the gold.
	XP   explain.Sum
	Gold int
	// Gift keeps the gold from earning XP, whatever the switch says.
	Gift bool
	// Why goes in the chronicle and the ledger, where the players may read it.
	Why string
	// To lists who shares. The first has the odd coins.
	To []entity.ID
	// FullShares lists the NPCs who share as equals. Any other who shares with a PC is a henchman.
	FullShares []entity.ID
}

// Share is what one character is given, with its working.
type Share struct {
	Character entity.ID
	Henchman  bool
	XP, Gold  explain.Sum
	// ClassXP is how the XP falls among the character's classes. If it is left out, it falls evenly.
	ClassXP []int
}

// TotalXP is the XP that is shared out, with any that the gold earns.
func (a Award) TotalXP(set *rules.Set) explain.Sum {
	if a.Gift || !set.Characters.Switches.Has(rules.GoldForXP) {
		return a.XP
	}
	return a.XP.Add("for the gold", a.Gold)
}

// Shares divides the award among those whom it names, in their order.
func (a Award) Shares(sheetOf func(entity.ID) *Character, set *rules.Set) ([]Share, error) {
	sheets, err := a.recipients(sheetOf)
	if err != nil {
		return nil, err
	}
	withPC := slices.ContainsFunc(sheets, func(c *Character) bool { return c.Kind == PC })
	isHenchman := func(c *Character) bool { return withPC && c.Kind == NPC && !slices.Contains(a.FullShares, c.ID) }
	totalXP := a.TotalXP(set).Total()
	var shares []Share
	for i, gold := range shareGold(a.Gold, sheets, isHenchman) {
		c := sheets[i]
		xp := explain.Of(fmt.Sprintf("of %s shared among %d", explain.Number(totalXP), len(sheets)), totalXP/len(sheets))
		if len(sheets) == 1 {
			xp = explain.Of("earned", totalXP)
		}
		if isHenchman(c) {
			xp = xp.AdjustTo("as a henchman keeps half", xp.Total()/2)
		}
		share := Share{Character: c.ID, Henchman: isHenchman(c), Gold: gold}
		share.XP, share.ClassXP = c.splitAmongClasses(xp, set.Characters)
		shares = append(shares, share)
	}
	return shares, nil
}

// recipients finds the sheets of those who share, and refuses an award that is out of bounds.
func (a Award) recipients(sheetOf func(entity.ID) *Character) ([]*Character, error) {
	var sheets []*Character
	for i, id := range a.To {
		c := sheetOf(id)
		switch {
		case c == nil:
			return nil, ErrNotOnRoster
		case c.CheckCanShare() != nil:
			return nil, c.CheckCanShare()
		case slices.Contains(a.To[:i], id):
			return nil, entity.Refuse(ErrCannotShare, "%s is named twice", c.Name)
		}
		sheets = append(sheets, c)
	}
	if len(sheets) == 0 {
		return nil, entity.Refuse(ErrCannotShare, "there is nobody to share the award")
	}
	return sheets, entity.FirstError(
		entity.CheckRange("the XP awarded", a.XP.Total(), 0, MaxXPOrGold),
		entity.CheckRange("the gold awarded", a.Gold, 0, MaxXPOrGold),
		entity.CheckText("the reason", a.Why),
	)
}

// CheckCanShare returns an error if the character can have no share of an award.
func (c *Character) CheckCanShare() error {
	switch {
	case c.Status == Dead:
		return entity.Refuse(ErrCannotShare, "%s is dead, and only survivors share", c.Name)
	case c.Kind == Monster:
		return entity.Refuse(ErrCannotShare, "%s is a monster, and only PCs and NPCs share", c.Name)
	}
	return nil
}

// shareGold gives each a full share, or a henchman half of one. Odd coins go to the first.
func shareGold(gold int, sheets []*Character, isHenchman func(*Character) bool) []explain.Sum {
	halves := make([]int, len(sheets))
	allHalves := 0
	for i, c := range sheets {
		halves[i] = 2
		if isHenchman(c) {
			halves[i] = 1
		}
		allHalves += halves[i]
	}
	shares := make([]explain.Sum, len(sheets))
	left := gold
	for i, own := range halves {
		why := fmt.Sprintf("of %s, for %g of %g shares", explain.Number(gold), float64(own)/2, float64(allHalves)/2)
		if len(sheets) == 1 {
			why = "given"
		}
		shares[i] = explain.Of(why, gold*own/allHalves)
		left -= shares[i].Total()
	}
	shares[0] = shares[0].Add("in odd coins", left)
	return shares
}

// splitAmongClasses divides XP evenly among the character's classes, and then adds what each has for its prime requisites.
func (c *Character) splitAmongClasses(xp explain.Sum, r *rules.Characters) (total explain.Sum, byClass []int) {
	classes := c.Classes(r)
	each := xp.Total() / len(classes)
	total = xp.AdjustTo(fmt.Sprintf("in splitting it among %d classes", len(classes)), each*len(classes))
	for _, class := range classes {
		bonus := 0
		if c.hasPrimeRequisites(class, r) {
			bonus = each * r.PrimeBonus / 100
		}
		scores := strings.ToUpper(strings.Join(class.PrimeRequisites, ", "))
		total = total.Add(fmt.Sprintf("for the %s of %s (%d%%)", scores, class.WithArticle(), r.PrimeBonus), bonus)
		byClass = append(byClass, each+bonus)
	}
	return total, byClass
}

func (c *Character) hasPrimeRequisites(class ClassLevel, r *rules.Characters) bool {
	fallsShort := func(ability string) bool {
		score, err := c.Score(ability)
		return err != nil || score < r.PrimeScore
	}
	canEarnMore := class.Level > 0 && len(class.PrimeRequisites) > 0 && !class.NoPrimeBonus
	return canEarnMore && !slices.ContainsFunc(class.PrimeRequisites, fallsShort)
}

// Receive writes a share on the sheet. All XP and gold that is earned, in a battle or by an award, comes through here.
func (c *Character) Receive(s Share) {
	c.Gold += s.Gold.Total()
	if !c.IsMultiClass() {
		c.XP += s.XP.Total()
		return
	}
	shares := c.xpShares()
	for place := range shares {
		if s.ClassXP == nil {
			shares[place] += s.XP.Total() / len(shares)
		} else {
			shares[place] += s.ClassXP[place]
		}
	}
	c.SetClassXP(shares)
}

// Working tells how the share comes about, a line for its XP and one for its gold.
func (s Share) Working(c *Character, r *rules.Characters) (lines []string) {
	if s.XP.Total() > 0 {
		lines = append(lines, "XP: "+s.XP.String()+".")
	}
	if s.XP.Total() > 0 && len(s.ClassXP) > 1 {
		var parts []string
		for i, class := range c.Classes(r) {
			parts = append(parts, explain.Number(s.ClassXP[i])+" as "+class.WithArticle())
		}
		lines = append(lines, "That is "+explain.List(parts, "and")+".")
	}
	if s.Gold.Total() > 0 {
		lines = append(lines, "Gold: "+s.Gold.String()+".")
	}
	return lines
}
