package report

import (
	"slices"
	"strings"
	"sync"

	"muster/domain/rules"
	"muster/domain/school"
)

// These lists tell the words of a name that give a character away from those that anyone might write.

var joiningWords = wordSet(`a an and at by da de del der di du for from in la le no of on or s the to van von with`)

var titles = wordSet(`
	abbess abbot admiral aunt baron baroness bishop brother captain chief colonel commander corporal count countess dame doctor
	don dr duchess duke earl emperor empress father friar general governor king lady lieutenant lord madam madame magister major
	marquis marshal master miss mistress mother mr mrs prince princess queen saint sergeant ser sheriff sir sister st uncle`)

// kindWords say what someone is, or head Muster's own lines and columns, and so name nobody.
var kindWords = wordSet(`
	acolyte archer bandit bard beast boy brigand cavalier champion cleric cultist dog dragon druid dwarf elf fighter giant girl
	gnoll gnome goblin grog guard halfling hobgoblin horse human knight kobold mage magus man men mercenary merchant monk monster
	ogre orc paladin pirate priest ranger rider sailor scout skeleton soldier thief thug troll warrior wizard wolf woman zombie
	army attacker battle captured day dead defender duel fight first fit game last lost new night one round second side someone
	third three turn two wounded`)

// everydayWords are common in names and in plain prose alike. The words of the rules are added to them.
var everydayWords = wordSet(`
	amber angel arrow ash autumn baker bald bear bell big bill bird black blade blood blue bob bold bone brave bright brook brown
	bull bush butcher castle cat chance clay cliff cloud cold cook crane cross crow cruel dale dark dawn deep dusk eagle east
	elder evil eye fair faith far fat field fire fish fisher flint ford forest fox frank friend frost ghost glass gold golden good
	grace grand grant gray great green grey grim hall hand hard hawk heart heath high hill holly holy honour hood hooded hope hound
	hunter ice iron ivy jack joy lake lane lily lion little long low lucky mad mark marsh mask masked mason may miller moon moor
	moss north oak old page pale pearl poor quick quiet rain rat raven red reed rich ring river road rob rock rose sage salt sand
	scar scarlet sea shadow sharp shepherd ship short silent silver sky small smith smoke snake snow south spider spring star steel
	stone storm stranger strong summer sun sweet swift tall thin thorn tower town tree true unseen victor violet wall ward water
	well west white wild will wind winter wise witch wood young younger`)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// isGeneric reports whether a word, given as its phraseKey, gives nobody away by itself.
func isGeneric(word string) bool { return joiningWords[word] || titles[word] || kindWords[word] }

// isRare reports whether a word, given as its phraseKey, has no use but as a name.
func isRare(word string) bool {
	return !isGeneric(word) && !everydayWords[word] && !rulesVocabulary().words[word]
}

// vocabulary is the language of the standard rules.
type vocabulary struct {
	// words are those that the rules write with no capital.
	words map[string]bool
	// names are those of the passes, techniques, styles and weapons that have several words.
	names []string
}

var rulesVocabulary = sync.OnceValue(func() vocabulary {
	v := vocabulary{words: map[string]bool{}}
	set, err := rules.Standard()
	if err != nil {
		// With no vocabulary more is struck out, never less.
		return v
	}
	for _, source := range set.Sources {
		for _, word := range wordPattern.FindAllString(string(source.Text), -1) {
			if !hasCapital(word) {
				v.words[word] = true
			}
		}
	}
	for _, subject := range school.Subjects(set) {
		v.names = append(v.names, subject.Name)
	}
	for _, weapon := range set.Weapons.Weapons {
		v.names = append(v.names, weapon.Name)
	}
	v.names = slices.DeleteFunc(v.names, func(name string) bool { return !strings.Contains(name, " ") })
	return v
})
