package web_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// These are in testdata/ogre.yaml, or typed by the GM.
const (
	hostileTitle   = "<img src=x onerror=alert(1)> at the ford"
	hostileFighter = "<img src=x onerror=alert(2)>"
	hostilePlayer  = "<img src=x onerror=alert(3)>"
)

// player is a page, and how its user fights.
type player struct {
	page

	weapon, foe       string
	defenses, attacks int
}

func TestAGMAndTwoPlayersFinishAFightOfEachRuleset(t *testing.T) {
	t.Parallel()
	browser := startBrowser(t)
	server := startServer(t)
	gm := browser.open("the GM", server.gmLink(), 1000, 700)
	gm.in("Examples").sees("The Dragon's Lair")
	if evaluate[bool](gm, "isSecureContext") {
		t.Error("the page is a secure context, which one from another machine would not be")
	}

	gm.openFile("misspelt.yaml")
	gm.within("[role=alert]").sees(`did you mean "ogre"`)
	gm.openFile("ogre.yaml")
	// An ogre is worth 450 XP and a scout 100, and a low budget is 1,600 for each character of level 10.
	gm.in("Difficulty").sees("Low difficulty\n550 XP")
	gm.click("Start the fight")

	// Ann is sent her link. Ben, on a phone, comes without one and pastes what the GM has copied.
	gm.in(hostileFighter).write("Player's name", hostilePlayer)
	ann := &player{page: browser.open("Ann", gm.in(hostileFighter).value("Link"), 1000, 700), weapon: "Greatsword", foe: "Ogre*"}
	gm.sees(hostilePlayer + " is here")
	gm.in("Wizard").write("Player's name", "Ben")
	gm.in("Wizard").click("Copy")
	gm.in("Wizard").sees("Copied")
	ben := &player{page: browser.open("Ben", strings.Split(server.gmLink(), "table/")[0], 390, 780), weapon: "Fire Bolt", foe: "Ogre*"}
	ben.sees("You need a link")
	ben.paste("Or paste a link or a token")
	ben.press("Sit down")
	gm.sees("Ben is here")
	gm.press("Begin")
	everyone := []page{gm, ann.page, ben.page}

	gm.in("Actions").press("Flee")
	gm.in("Actions").press("Confirm")
	ann.in("Decision").sees("Scout is leaving " + hostileFighter)
	ben.sees(hostileFighter + " is deciding")
	restartWhile(server, everyone, func() { ann.in("Decision").press("Opportunity Attack: Greatsword") })
	playUntil(gm, func() bool { return gm.in("Decision").text() == "" }, false, ann)
	log := ann.within("[role=log]")
	log.sees(hostileFighter + " attacks Scout")
	if count := strings.Count(log.text(), "attacks Scout"); count != 1 {
		t.Errorf("the answer that waited for the server made %d attacks", count)
	}

	gm.press("GM")
	gm.press("Timers")
	gm.tick("The AI plays the monsters")
	gm.press("Set the timers")
	finish(gm, ann, ben)
	for _, p := range everyone {
		p.within("header").sees(hostileTitle)
		if address := evaluate[string](p, "location.href"); strings.Contains(address, "token") {
			t.Errorf("%s's address bar has %s", p.who, address)
		}
		if evaluate[bool](p, `document.querySelector("[onerror]") !== null`) {
			t.Errorf("a name became markup on %s's page", p.who)
		}
	}
	// The tab keeps the token.
	ben.do(chromedp.Reload())
	ben.in("Outcome").sees("Victory")
	ben.sees("3 here")
	gm.sees("3 here")

	buildRazorFight(gm)
	// Their links name nobody in this fight, so each has been handed a character.
	gm.in("Chrome Duelist").sees(" is here")
	gm.in("Station Guard").sees(" is here")
	gm.in("Chrome Duelist").choose("Played by", hostilePlayer)
	gm.in("Chrome Duelist").sees(hostilePlayer + " is here")
	gm.in("Station Guard").choose("Played by", "Ben")
	gm.in("Station Guard").sees("Ben is here")
	gm.press("Begin")
	ann = &player{page: ann.page, weapon: "Monofilament Sabre", foe: "Dock Thug*"}
	ben = &player{page: ben.page, weapon: "Slug Pistol", foe: "Dock Thug*"}
	// They hold their blows for a round, so that the thug lives to attack.
	playUntil(gm, func() bool { return strings.Contains(gm.text(), "Round 2") }, false, ann, ben)
	if ann.defenses+ben.defenses == 0 {
		t.Error("no player was asked to choose a defense")
	}
	finish(gm, ann, ben)

	ann.press("Lobby")
	ann.in("Fights").sees("Dock brawl\nVictory")
	ann.in("Fights").sees(hostileTitle + "\nVictory")

	// Going back pauses a fight that the AI would otherwise play on.
	gm.press("GM")
	gm.press("Undo")
	ann.in("Fights").sees("Dock brawl\nPaused")
	gm.gets("Undo", "goes back")
}

// restartWhile kills the server, and starts it again once every page has said that it is gone.
// Until a page says that it is back, and at no other time, its console may have Chromium's own line for a failed dial.
func restartWhile(server *server, pages []page, meanwhile func()) {
	lost := time.Now()
	for _, p := range pages {
		p.console.setOutage(lost, lost.Add(time.Hour))
	}
	server.kill()
	for _, p := range pages {
		p.in("Connection").sees("Reconnecting")
	}
	meanwhile()
	server.start()
	for _, p := range pages {
		p.in("Connection").sees("Connected")
		p.console.setOutage(lost, time.Now())
	}
}

func buildRazorFight(gm page) {
	gm.press("Lobby")
	gm.press("Build an encounter")
	gm.choose("Rules", "Einsol's Razor*")
	gm.in("Party").press("Add Chrome Duelist")
	gm.in("Party").press("Add Station Guard")
	gm.write("Search for a foe", "thug")
	gm.in("Foes").sees("1 of 1")
	gm.in("Foes").press("Add Dock Thug")
	gm.write("Title", "Dock brawl")
	gm.choose("Map", "No map")
	gm.press("Timers")
	gm.write("AI's wait (seconds)", "0.1")
	gm.press("Start the fight")
}

// finish has the players fight until everyone sees that they have won.
func finish(gm page, players ...*player) {
	gm.t.Helper()
	playUntil(gm, func() bool { return gm.in("Outcome").text() != "" }, true, players...)
	gm.in("Outcome").sees("Victory")
	attacks := 0
	for _, p := range players {
		p.in("Outcome").sees("Victory")
		p.fits()
		attacks += p.attacks
	}
	if attacks == 0 {
		gm.t.Error("the fight was won with no attack from a player's page")
	}
}

func playUntil(gm page, done func() bool, attacking bool, players ...*player) {
	gm.t.Helper()
	for deadline := time.Now().Add(3 * patience); !done(); time.Sleep(glance) {
		if time.Now().After(deadline) {
			gm.t.Fatal("the fight has stalled")
		}
		for _, p := range players {
			p.act(attacking)
		}
	}
}

// act does one thing, if the fight waits for this player.
func (p *player) act(attacking bool) {
	p.t.Helper()
	seq := func() string { return evaluate[string](p.page, `document.querySelector(".fight")?.dataset.seq ?? ""`) }
	before, dock := seq(), p.within(`[aria-label="Actions"][aria-busy="false"]`)
	switch {
	case p.in("Decision").offers("Defense*"):
		p.in("Decision").press("Defense*")
		p.defenses++
	case p.in("Decision").offers("Decline"):
		p.in("Decision").press("Decline")
	case !dock.offers("End turn") || !strings.Contains(dock.text(), "Disengage"):
		return
	case attacking && dock.offers(p.weapon):
		dock.press(p.weapon)
		p.await("its targets", func() bool { return p.in("Targets").offers("*") })
		if p.in("Targets").offers(p.foe) {
			p.in("Targets").press(p.foe)
			p.attacks++
		} else { // only a friend is in reach
			dock.press("Cancel")
			dock.press("End turn")
		}
	default:
		dock.press("End turn")
	}
	p.await("what came of it", func() bool { return seq() != before })
}
