package importplan

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/figure"
	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/domain/rules"
)

// settle returns a record in which each figure is in its own cell, where the meaning of one cell depends on another.
func settle(r *rules.Set, record Record) Record {
	if record.Skip != "" || record.Text(Rest) != "" {
		return record
	}
	record.Cells = slices.Clone(record.Cells)
	record.Warnings = slices.Clone(record.Warnings)
	record.partRiderFromMount()
	if record.Text(Army) == "" {
		record.noteMonsterLevel(r.Characters)
		record.findHitPoints()
		record.findDamage(r)
	}
	return record
}

// replace puts a cell in the notes, and gives its field other text, or none.
func (r *Record) replace(f Field, text string) {
	for i, c := range r.Cells {
		if c.Field == f {
			r.Cells[i].Field = Remark
		}
	}
	r.Add(f, text)
}

var (
	pair         = regexp.MustCompile(`^([\d½-][\d+*-]*) ?/ ?([\d-][\d+*-]*)$`)
	partOfDie    = regexp.MustCompile(`^1 ?/ ?[2-8]$`)
	romanNumeral = regexp.MustCompile(`(?i)^[ivx]+$`)
	plusAfter    = regexp.MustCompile(`^[\pL ,(-]+? ?(\+\d)(?:$|[,;/)]| or | and | \()|^(\+\d) \pL`)
)

// partRiderFromMount keeps the first of each pair in a row such as AC 4 / 7, HD 1 / 3, hp 6 / 15.
func (r *Record) partRiderFromMount() {
	hitDice := r.Text(HitDice)
	if !pair.MatchString(hitDice) {
		return
	}
	hp := pair.FindStringSubmatch(r.Text(HP))
	hasOtherPair := hp != nil || pair.MatchString(r.Text(AC))
	// Half a die is written without spaces, and never has more than a few hit points.
	isTooTough := hp != nil && (len(hp[2]) > 1 || hp[2] > "4")
	if !hasOtherPair || partOfDie.MatchString(hitDice) && !strings.Contains(hitDice, " ") && !isTooTough {
		return
	}
	attacksTwice := r.Text(Attacks) == "2"
	for _, f := range []Field{HitDice, HP, MaxHP, AC, THAC0, XP, Attacks, Damage} {
		separator := "/"
		// A bare stroke may also part the blows of one routine.
		if (f == Damage || f == Attacks) && (attacksTwice || strings.Count(r.Text(f), "/") > 1) {
			separator = " / "
		}
		if rider, _, paired := strings.Cut(r.Text(f), separator); paired {
			r.replace(f, strings.TrimSpace(rider))
		}
	}
	r.Warn("its figures are in pairs, as for a rider and a mount: the first of each is taken, and the rest are in the notes")
}

// noteMonsterLevel sets aside the level that a bestiary gives beside Hit Dice, which is that of the dungeon.
func (r *Record) noteMonsterLevel(characters *rules.Characters) {
	if r.lacks(Level) || r.lacks(HitDice) || !r.lacks(Class) || !r.lacks(Kind) && figure.Normalise(r.Text(Kind)) != string(roster.Monster) {
		return
	}
	// A level that cannot be read names no class.
	read, _ := figure.Class(characters, r.Text(Level))
	if romanNumeral.MatchString(r.Text(Level)) || len(read.Value.Classes) == 0 && r.Kind != roster.PC {
		r.replace(Level, "")
	}
}

// findHitPoints takes them from Hit Dice such as "3 hp" or "12 (70 hp)".
func (r *Record) findHitPoints() {
	read, err := figure.HitDice(r.Text(HitDice))
	points := read.Value.Points
	isFixed := !points.IsZero() && points.Count == 0
	if err == nil && isFixed && r.lacks(HP) && r.lacks(MaxHP) {
		r.replace(HP, points.String())
	}
}

// findDamage takes dice from among the attacks, or else a weapon from either cell. One that has neither may say that it is harmless.
func (r *Record) findDamage(set *rules.Set) {
	if r.lacks(Damage) {
		r.takeDamageFromAttacks()
	}
	if read, _ := r.damage(); read.Value.IsRolled() {
		return
	}
	for _, f := range []Field{Damage, Attacks} {
		weapon := phrase.WeaponIn(set, clip(r.Text(f), 200))
		if weapon == "" {
			continue
		}
		if m := plusAfter.FindStringSubmatch(r.Text(f)); m != nil && !strings.Contains(m[0], " or ") {
			weapon += " " + m[1] + m[2]
		}
		if r.lacks(Weapon) {
			r.replace(Weapon, weapon)
		}
		r.replace(f, "")
		return
	}
	if figure.IsNoAttack(r.Text(Damage)) || r.lacks(Damage) && figure.IsNoAttack(r.Text(Attacks)) {
		r.replace(Damage, "0")
	}
}

func (r *Record) takeDamageFromAttacks() {
	attacks := r.Cell(Attacks)
	read, err := figure.Attacks(attacks.Text)
	if err != nil || len(read.Value) == 0 {
		return
	}
	if len(read.Value.Dice()) == 0 {
		// The cell stays, since it may name the weapon.
		r.replace(Damage, "by weapon")
		return
	}
	if read.Doubt != "" {
		r.Warn("%s: %s", attacks.describe(), read.Doubt)
	}
	r.replace(Damage, figure.WriteDice(read.Value.Dice()))
	r.replace(Attacks, "")
}
