package phrase

import (
	"cmp"
	"regexp"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/rules"
)

// mostWords is the length of the longest name that is looked for.
const mostWords = 7

// grammar has the words that only join others. They have no plurals.
var grammar = map[kind][]string{
	conjunction: {"and", "plus", "led by"},
	filler: {
		"in", "with", "of", "the", "their", "all", "each", "wearing", "wielding", "carrying", "armed with", "equipped with", "clad in",
		"clad", "armed", "about", "some", "worth", "strong",
	},
	riding:   {"on", "riding", "mounted on", "astride", "upon"},
	article:  {"a", "an"},
	negation: {"no", "not", "without", "non"},
	naming:   {"called", "named", "known as"},
}

// Loose words for weapons and suits, beside their names in the rules.
var (
	looseWeapons = map[string][]string{
		"long sword": {"sword", "blade", "hand weapon", "melee weapon"}, "two-handed sword": {"great sword"}, "battle axe": {"axe"},
		"two-handed axe": {"great axe"}, "short bow": {"bow", "missile", "missile weapon"}, "composite short bow": {"composite bow"},
		"light crossbow": {"crossbow"}, "heavy crossbow": {"arbalest"}, "pole arm": {"poleaxe"}, "sabre": {"saber"},
	}
	looseSuits = map[string][]string{
		"Studded leather": {"studded", "studded armour"}, "Chain mail": {"mail", "mailed", "hauberk"}, "Padded": {"gambeson"},
	}
	// vagueSuits count only if no suit is named, so that armoured knights can be in plate.
	vagueSuits = map[string][]string{
		"Leather":    {"light armour", "lightly armoured"},
		"Chain mail": {"armour", "armoured", "medium armour"},
		"Plate mail": {"heavy armour", "heavily armoured"},
	}
	trainings = map[Training][]string{Veterans: {"veteran", "seasoned"}, Elite: {"elite"}, Recruits: {"recruit", "raw recruit", "raw"}}
)

// vocabulary is every word that the rules and the bestiary give a meaning.
type vocabulary struct {
	rules     *rules.Set
	creatures *bestiary.Book
	grammar   map[string]kind
	words     bestiary.Index[meaning]
	// spellings are the names as they were filed, for suggesting one in place of a slip.
	spellings []string
}

// newGrammar is a vocabulary with only the creatures, and the words that join others.
func newGrammar(r *rules.Set, creatures *bestiary.Book) *vocabulary {
	v := &vocabulary{rules: r, creatures: creatures, grammar: map[string]kind{}, words: bestiary.Index[meaning]{}}
	for k, words := range grammar {
		for _, w := range words {
			v.grammar[w] = k
		}
	}
	return v
}

func newVocabulary(r *rules.Set, creatures *bestiary.Book) *vocabulary {
	v := newGrammar(r, creatures)
	v.addWeapons()
	v.addArmour()
	for level, words := range trainings {
		v.add(meaning{kind: training, topic: "training", say: func(g *Group) { g.Training = level }}, words...)
	}
	v.addPeople()
	v.addSteeds()
	return v
}

func (v *vocabulary) add(m meaning, names ...string) {
	for _, name := range names {
		m.singular = name
		v.words.Add(m, name, strings.ReplaceAll(name, "armour", "armor"))
		v.spellings = append(v.spellings, entity.Fold(name))
	}
}

func (v *vocabulary) addKit(topic string, say func(*Group), names ...string) {
	v.add(meaning{kind: kit, topic: topic, say: say}, names...)
}

func (v *vocabulary) addWeapons() {
	for _, w := range v.rules.Weapons.Weapons {
		carry := meaning{kind: kit, weapon: w.Name, say: func(g *Group) { g.Weapons = append(g.Weapons, w.Name) }}
		v.add(carry, looseWeapons[w.Name]...)
		v.add(carry, w.AlsoCalled...)
		v.add(carry, w.Name)
	}
}

func (v *vocabulary) addArmour() {
	for _, suit := range v.rules.Characters.Armour {
		name := entity.Fold(suit.Name)
		short := strings.TrimSuffix(name, " mail")
		wear := func(g *Group) { g.Suit = suit.Name }
		v.addKit("armour", wear, looseSuits[suit.Name]...)
		v.addKit("armour", wear, short, name, short+" mail", short+" armour", name+" armour")
		v.addKit("", func(g *Group) { g.vagueSuit = suit.Name }, vagueSuits[suit.Name]...)
		v.addKit("", changeNothing, short+" barding")
	}
	v.addKit("", changeNothing, "barding", "barded", "helm", "helmet")
	v.addKit("armour", func(g *Group) { g.Unarmoured = true }, "unarmoured", "no armour", "without armour", "naked", "robes")
	v.addKit("", func(g *Group) { g.Shield = true }, "shield", "small shield", "medium shield", "large shield", "buckler")
	v.addKit("", func(g *Group) { g.noShield = true }, "no shield", "without shield")
}

// changeNothing is the meaning of kit that no rule counts.
func changeNothing(*Group) {}

func (v *vocabulary) addPeople() {
	for _, class := range v.rules.Characters.Classes {
		v.add(meaning{kind: subject, calling: &rules.Calling{Class: class.ID}}, entity.Fold(class.Name))
	}
	troops := v.rules.Troops
	for i, calling := range troops.Callings {
		m := meaning{kind: subject, calling: &troops.Callings[i]}
		v.add(m, calling.AlsoCalled...)
		v.add(m, calling.Name)
	}
	for i, troop := range troops.Types {
		m := meaning{kind: subject, troop: &troops.Types[i]}
		v.add(m, troop.AlsoCalled...)
		v.add(m, troop.Name)
	}
}

// addSteeds comes last, since a word such as "horse" keeps its other meaning too.
func (v *vocabulary) addSteeds() {
	for _, mount := range v.rules.Mass.Mounts {
		name := mount.ID + " mount"
		v.add(meaning{kind: steed, steed: &rules.Steed{Name: name, Mount: mount.ID}}, name)
	}
	steeds := v.rules.Troops.Steeds
	for i := range steeds {
		for _, name := range append([]string{steeds[i].Name}, steeds[i].AlsoCalled...) {
			m, _ := v.words.Lookup(name)
			if m.kind != subject {
				m = meaning{kind: steed}
			}
			m.steed = &steeds[i]
			v.add(m, name)
		}
	}
	v.addKit("", func(g *Group) { g.mounted = true }, "mounted", "on horseback", "horseback")
	v.addKit("mount", func(g *Group) { g.onFoot = true }, "on foot", "dismounted", "unmounted", "no horses", "without horses")
}

// lookup gives the meaning of some words. A creature comes before any other subject of its name.
func (v *vocabulary) lookup(words string) (meaning, bool) {
	if k, is := v.grammar[entity.Fold(words)]; is {
		return meaning{kind: k}, true
	}
	m, found := v.words.Lookup(words)
	if c := v.creatures.Lookup(words); c != nil {
		return meaning{kind: subject, creature: c, steed: m.steed, singular: c.Name}, true
	}
	return m, found
}

var (
	invertedName = regexp.MustCompile(`^([^,()]+)(?:, ([^,()]+)| \(([^,()]+)\))$`)
	clauseEnd    = regexp.MustCompile(`^(?:$| ?[,;:(]| [x×] ?\d)`)
)

// longestKnown finds the longest run of words that has a meaning at the start of a text. Its end is 0 if there is none.
func (v *vocabulary) longestKnown(text string) token {
	words := word.FindAllStringIndex(text, mostWords)
	for i := len(words) - 1; i >= 0 && words[0][0] == 0; i-- {
		end := words[i][1]
		if strings.Contains(text[:end], "(") && strings.HasPrefix(text[end:], ")") {
			end++
		}
		m, found := v.lookup(text[:end])
		if !found && clauseEnd.MatchString(text[end:]) {
			m, found = v.lookupInverted(text[:end])
		}
		if found {
			return token{meaning: m, end: end}
		}
	}
	return token{}
}

// lookupInverted reads a name as a list has it, such as "Bowman, Long", unless its second part means something alone.
func (v *vocabulary) lookupInverted(words string) (meaning, bool) {
	parts := invertedName.FindStringSubmatch(words)
	if parts == nil {
		return meaning{}, false
	}
	sort := cmp.Or(parts[2], parts[3])
	if _, standsAlone := v.lookup(sort); standsAlone {
		return meaning{}, false
	}
	return v.lookup(sort + " " + parts[1])
}

// slipFor lists the names that an unknown word is one slip of typing away from.
func (v *vocabulary) slipFor(unknown string) []string {
	const shortest = 4
	want := bestiary.Stem(entity.Fold(unknown))
	if len(want) < shortest {
		return nil
	}
	var names []string
	for _, name := range append(v.creatures.Nearest(unknown), v.spellings...) {
		have := bestiary.Stem(strings.ReplaceAll(entity.Fold(name), " ", ""))
		if have != "" && have[0] == want[0] && bestiary.Slips(have, want) == 1 {
			names = appendNew(names, entity.Fold(name))
		}
	}
	return names
}

// kindsOf lists the creatures whose names end in a word, as the hill giant's does in "giants".
func (v *vocabulary) kindsOf(unknown string) []string {
	var names []string
	for _, name := range v.creatures.Nearest(unknown) {
		if strings.HasSuffix(bestiary.Stem(entity.Fold(name)), " "+bestiary.Stem(entity.Fold(unknown))) {
			names = append(names, entity.Fold(name))
		}
	}
	return names
}
