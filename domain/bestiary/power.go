package bestiary

import (
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Power is a tag that Muster can put into words.
type Power struct {
	// Example is a tag of this kind.
	Example string
	// wording has $ for the tag's value, and & for that value as a list.
	wording string
	// exact marks a wording that fits only the example's own value.
	exact bool
	// played marks a power that a creature's sheet or morale already holds.
	played bool
	// onHit marks a power that a hit may bring to bear.
	onHit bool
}

var powers = []Power{
	{Example: "armed", wording: "uses weapons", played: true},
	{Example: "mounted", wording: "mounted", played: true},
	{Example: "fearless", wording: "fearless", played: true},
	{Example: "undead", wording: "undead", exact: true, played: true},
	{Example: "undead:3", wording: "undead, of type $ for turning", played: true},
	{Example: "hit-by:magic", wording: "hurt only by magic", exact: true, played: true},
	{Example: "hit-by:silver-magic", wording: "hurt only by silver or magic", exact: true, played: true},
	{Example: "attacks-as:4HD", wording: "attacks as $", played: true},
	{Example: "saves-as:10HD", wording: "saves as $", played: true},
	{Example: "alert", wording: "surprised only on a 1", played: true},
	{Example: "damage:+1", wording: "$ to damage", played: true},
	{Example: "half-damage:edged-piercing", wording: "half damage from edged and piercing weapons", exact: true, played: true},
	{Example: "hit:+1", wording: "$ to hit", played: true},
	{Example: "resist-sleep-charm:90%", wording: "resists sleep and charm as an elf", exact: true, played: true},
	{Example: "strikes-last", wording: "strikes last", played: true},
	{Example: "surprise:4", wording: "surprises on 1 to $", played: true},
	{Example: "weapon-damage:+2", wording: "$ to damage with a weapon", played: true},

	{Example: "ageing:7d6-years", wording: "its touch ages $", onHit: true},
	{Example: "attacks-per-foe:2", wording: "at most $ attacks on one foe"},
	{Example: "big-foes-hit:-4", wording: "big foes are at $ to hit it"},
	{Example: "blood-drain:1d3", wording: "drains $ a round after a hit", onHit: true},
	{Example: "bow-longsword:+1", wording: "$ to hit with a bow or long sword"},
	{Example: "bow-sling:+3", wording: "$ to hit with a bow or sling"},
	{Example: "breath:fire-3d8", wording: "breathes $; a save halves it"},
	{Example: "carries-off", wording: "carries off its prey"},
	{Example: "charge:double", wording: "$ damage on a charge"},
	{Example: "charm-gaze:-2", wording: "its gaze charms, with the save at $"},
	{Example: "charm-touch", wording: "its touch charms", onHit: true},
	{Example: "constrict:2d4", wording: "constricts for $ a round after a hit", onHit: true},
	{Example: "corrodes-metal", wording: "corrodes metal", onHit: true},
	{Example: "crossbow:1-in-3", wording: "$ has a crossbow"},
	{Example: "death-wail", wording: "its wail kills"},
	{Example: "disarm", wording: "can disarm"},
	{Example: "disease", wording: "its hit brings disease", exact: true, onHit: true},
	{Example: "disease:5%", wording: "$ of its hits bring disease", onHit: true},
	{Example: "double-damage-on:20", wording: "double damage on a $"},
	{Example: "elves-immune", wording: "elves are proof against its touch"},
	{Example: "fear", wording: "causes fear"},
	{Example: "fights-to:-9", wording: "fights on down to $ hp"},
	{Example: "frenzy:2-attacks-or-+2", wording: "frenzy: two attacks, or +2 to hit", exact: true},
	{Example: "half-damage:cold", wording: "half damage from &"},
	{Example: "hug:2d8", wording: "hugs for $ more", onHit: true},
	{Example: "immune:fire", wording: "immune to &"},
	{Example: "killed-only-by:fire-acid", wording: "only & kill it for good"},
	{Example: "level-drain:1", wording: "a hit drains a level", exact: true, onHit: true},
	{Example: "level-drain:2", wording: "a hit drains $ levels", onHit: true},
	{Example: "luring-song", wording: "its song lures"},
	{Example: "lycanthropy", wording: "passes on lycanthropy", onHit: true},
	{Example: "magic-resistance:50%", wording: "resists magic $"},
	{Example: "mimic", wording: "takes another's shape"},
	{Example: "missile:1d6", wording: "missiles for $"},
	{Example: "net", wording: "may carry a net"},
	{Example: "panics-horses:50%", wording: "panics horses $ of the time"},
	{Example: "paralysis:3d4-turns", wording: "a hit paralyses for $, unless saved", onHit: true},
	{Example: "petrify:gaze", wording: "its $ turns to stone"},
	{Example: "poison:death", wording: "poison: save or die", exact: true, onHit: true},
	{Example: "poison:3d4-or-1d4", wording: "poison: 3d4, or 1d4 on a save", exact: true, onHit: true},
	{Example: "poison:death-save+2", wording: "poison: $", onHit: true},
	{Example: "possession", wording: "can possess the living"},
	{Example: "rake", wording: "rakes with two more claws if both hit", onHit: true},
	{Example: "regenerate:3", wording: "regenerates $ hp a round"},
	{Example: "regenerates-after:3", wording: "it begins to mend $ rounds after it is hurt"},
	{Example: "rend:1d6", wording: "rends for $ more if both fists hit", onHit: true},
	{Example: "resist-sleep-charm:30%", wording: "resists sleep and charm $"},
	{Example: "rocks:2d8", wording: "hurls rocks for $"},
	{Example: "save-poison-magic:+4", wording: "saves against poison and magic at $"},
	{Example: "spells", wording: "casts spells"},
	{Example: "spikes:6x1d6", wording: "shoots spikes for $"},
	{Example: "spit:blinds-25%", wording: "its spit $"},
	{Example: "spits-poison", wording: "spits its poison"},
	{Example: "stench:-2", wording: "stench: $"},
	{Example: "strength-drain:1", wording: "a hit drains $ Strength", onHit: true},
	{Example: "sunlight:-1", wording: "$ to hit in sunlight"},
	{Example: "swallow-on:20", wording: "swallows whole on a $", onHit: true},
	{Example: "unseen:90%", wording: "unseen $ of the time"},
	{Example: "weak:fire", wording: "vulnerable to &"},
	{Example: "webs", wording: "spins webs"},
}

// valueWords spells out a tag's value, in which a hyphen stands for a space unless it is a minus sign.
var valueWords = strings.NewReplacer(
	"-full-hp", " for its full hit points", "-1-per-HD", " for 1 a Hit Die", "death-save", "save or die, at ", "HD", " HD",
	"1-in-", "1 in ", "-turns", " turns", "-rounds", " rounds", "-years", " years", "-levels", " levels", "-loss", " loss",
	"fire-", "fire for ", "cold-", "cold for ", "full-hp", "its full hit points", "1-per-HD", "1 a Hit Die", "blinds-", "blinds ")

// Powers lists the kinds of tag that Muster can put into words.
func Powers() []Power { return slices.Clone(powers) }

// String words the power's example.
func (p Power) String() string { return describeTag(p.Example) }

// findPower finds the row for a tag. A tag that has no value fits only a row that has none, and the other way round.
func findPower(tag string) (Power, bool) {
	name, _, hasValue := strings.Cut(tag, ":")
	for _, p := range powers {
		kind, _, takesValue := strings.Cut(p.Example, ":")
		if p.Example == tag || !p.exact && kind == name && takesValue == hasValue {
			return p, true
		}
	}
	return Power{}, false
}

// normaliseTag puts a tag that Muster knows into its proper form, and leaves the GM's own words as they are.
func normaliseTag(tag string) string {
	name, value, hasValue := strings.Cut(tag, ":")
	proper := strings.ReplaceAll(entity.Fold(name), " ", "-")
	if hasValue {
		proper += ":" + strings.TrimSpace(value)
	}
	for _, form := range []string{proper, strings.ToLower(proper)} {
		if _, known := findPower(form); known {
			return form
		}
	}
	return tag
}

func describeTag(tag string) string {
	power, known := findPower(tag)
	if !known {
		return tag
	}
	_, value, _ := strings.Cut(tag, ":")
	return strings.NewReplacer("$", valueWords.Replace(value), "&", explain.List(strings.Split(value, "-"), "and")).Replace(power.wording)
}

// Tag gives the value of one of the creature's tags, and whether it has the tag at all.
func (c *Creature) Tag(name string) (value string, has bool) {
	for _, tag := range c.Tags {
		if kind, value, _ := strings.Cut(tag, ":"); kind == name {
			return value, true
		}
	}
	return "", false
}

// UndeadType is the creature's row in the table for turning undead, counted from 1, or 0 if it has none.
func (c *Creature) UndeadType() int {
	value, _ := c.Tag("undead")
	// Anything but a number reads as 0.
	row, _ := strconv.Atoi(value)
	return max(row, 0)
}

// Immunities are the kinds of spell that the creature's tags make it immune to.
func (c *Creature) Immunities() (kinds []rules.SpellKind) {
	value, _ := c.Tag("immune")
	for word := range strings.SplitSeq(value, "-") {
		if kind := rules.SpellKind(word); slices.Contains(rules.SpellKinds(), kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// AllNatures are the creature's natures, with those that its tags give.
func (c *Creature) AllNatures() []rules.Nature {
	_, undead := c.Tag("undead")
	hitBy, _ := c.Tag("hit-by")
	resists, _ := c.Tag("resist-sleep-charm")
	tagged := map[rules.Nature]bool{
		rules.Undead: undead, rules.NeedsMagic: hitBy == "magic", rules.NeedsSilver: hitBy == "silver-magic", rules.Elf: resists == "90%",
	}
	var natures []rules.Nature
	for _, nature := range rules.Natures() {
		if tagged[nature] || slices.Contains(c.Natures, nature) {
			natures = append(natures, nature)
		}
	}
	return natures
}

// PowersInWords lists the powers that no figure of a sheet holds.
func (c *Creature) PowersInWords() []string { return c.describePowers(false) }

func (c *Creature) describePowers(played bool) []string {
	var words []string
	for _, tag := range c.Tags {
		if isPlayed(tag) == played {
			words = append(words, describeTag(tag))
		}
	}
	return words
}

// isPlayed reports whether Muster plays a tag. It cannot if the tag has words where its example has a figure.
func isPlayed(tag string) bool {
	hasFigure := func(tag string) bool {
		_, value, _ := strings.Cut(tag, ":")
		_, err := strconv.Atoi(value)
		return err == nil
	}
	power, _ := findPower(tag)
	return power.played && (hasFigure(tag) || !hasFigure(power.Example))
}
