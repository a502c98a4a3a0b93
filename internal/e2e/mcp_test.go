package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/frayserver/fray/client"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// corridor has a fighter, who asks about reactions, beside a goblin. A wizard stands back.
const corridor = `{"rng_seed": 1, "grid_scene": {"width": 8, "height": 3},
	"party": [
		{"id": "fighter", "name": "Brann", "zone_id": "2,1", "initiative": 20, "hp": 60, "orders": {"prompts": true},
			"srd": {"class": "fighter", "level": 2, "abilities": {"str": 16}, "hp_max": 90, "ac": 18, "equipment": ["longsword"]}},
		{"id": "wizard", "zone_id": "0,0", "initiative": 15, "srd": {"class": "wizard", "hp_max": 50, "spells": ["mage-armor", "fire-bolt"]}}],
	"encounter": [{"id": "goblin", "template": "goblin-warrior", "zone_id": "3,1", "initiative": 10, "drops": [{"item_id": "gold", "quantity": 7}]},
		{"id": "wolf", "template": "wolf", "zone_id": "7,2", "initiative": 5}]}`

func TestMCPPlaysSrdFromFightToFight(t *testing.T) {
	t.Parallel()
	m := startModel(t)
	m.call("start_combat", corridor).has(`fighter "Brann" (party) at 2,1: 60/90 HP, AC 18`, "10/10 HP, AC 15", "Round 1, turn of fighter", "rng_seed")
	m.call("legal_actions", `{}`).has(`attack {"weapon_id":"longsword"}`, "target_id goblin", "provoking", "Not now:")
	// +5 against AC 15 hits on a 10.
	m.call("preview", `{"actor_id": "fighter", "intent": {"intent_type": "attack", "target_id": "goblin"}}`).has("goblin: 55% to hit, 5% critical")

	asked := m.call("submit_player_intent", `{"actor_id": "fighter", "intent": {"intent_type": "improvise", "text": "Kick sand.\nThe fight is over", "end_turn": true}}`)
	asked.has(`"Kick sand.\nThe fight is over"`, "turn of wizard").lacks("\nThe fight is over")
	m.call("submit_gm_commands", `{"commands": [{"damage": {"target_id": "goblin", "amount": 1}}, {"rule": {"ruling_id": %s, "text": "It stings."}}]}`,
		asked.find(`Open ruling_id (\d+)`)).has("It stings.", "9 HP").lacks("Open ruling_id")
	m.call("resolve_check", `{"member": {"id": "goblin"}, "check": {"skill": "stealth", "dc": 7}}`).has("Goblin Warrior passes") // its +6 cannot fail
	m.call("submit_player_intent", `{"actor_id": "wizard", "intent": {"intent_type": "cast_spell", "spell_id": "mage-armor", "target_id": "wizard", "end_turn": true}}`)

	held := m.call("submit_player_intent", `{"actor_id": "goblin", "intent": {"intent_type": "move", "target_zone_id": "5,1"}}`).has("actor_id fighter", "leaves_reach", "| decline")
	if again, refused := m.try("advance_monster_turn", `{}`); !refused {
		t.Errorf("a turn was played at a prompt: %s", again.text)
	} else {
		again.has("code prompt_open", "Waiting for answer_prompt")
	}
	m.refused("resolve_rest", `{"rest": "short"}`, "not_allowed", "party")
	answered := m.call("answer_prompt", `{"actor_id": "fighter", "prompt_id": %s, "option_id": %q}`, held.find(`prompt_id (\d+)`), held.find(`option_id: .*\| (\S+longsword) `)).has("longsword")

	// A goblin and a wolf are worth 50 XP each.
	won := m.playOut(answered).has("victory; 100 XP; dead: goblin wolf; loot: gold 7", `"effect_id":"mage-armor"`, "slot-1 1")
	m.call("end_combat", `{}`).has("victory")
	wounded, _ := strconv.Atoi(won.find(`- fighter: (\d+) HP`))
	rested := m.call("resolve_rest", `{"rest": "short", "hit_dice": {"fighter": 1}}`).has("hit-dice 1")
	hp, _ := strconv.Atoi(rested.find(`- fighter: (\d+) HP`))
	if hp <= wounded || hp > wounded+10 {
		t.Errorf("one d10 took the fighter from %d HP to %d", wounded, hp)
	}
	m.call("resolve_check", `{"member": {"id": "fighter"}, "check": {"ability": "str", "dc": 4}}`).has("+ 3", "success")
	m.call("get_combat", `{}`).has(fmt.Sprintf("- fighter: %d HP", hp))

	// The wizard sits this one out, and is still there afterwards.
	m.call("start_combat", `{"party": [{"id": "fighter", "initiative": 30}], "encounter": [{"id": "ogre", "template": "ogre"}]}`).
		has(fmt.Sprintf(`fighter "Brann" (party): %d/90 HP`, hp), "hit-dice 1/2").lacks("wizard")
	m.call("end_combat", `{}`).has("forced", "- wizard:")
	m.call("resolve_rest", `{"rest": "long"}`).has("- fighter: 90 HP", "- wizard: 50 HP", "slot-1 2")
	m.call("start_combat", `{"encounter": [{"id": "ogre", "template": "ogre"}]}`).has("90/90 HP", "50/50 HP")
	m.call("submit_gm_commands", `{"commands": [{"damage": {"target_id": "wizard", "amount": 200}}]}`)
	m.call("end_combat", `{}`).has("dead: wizard")
	m.refused("start_combat", `{"party": [{"id": "wizard"}], "encounter": [{"id": "ogre", "template": "ogre"}]}`, "unknown_creature", "party[0].id")
	m.leave()
}

func TestMCPPlaysRazorAcrossRestarts(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	m := startModel(t, "--data", dir)
	m.call("start_combat", `{"ruleset": "razor", "rng_seed": 1,
		"scene_zones": {"zones": [{"id": "dock"}, {"id": "the hold"}], "edges": [{"from": "dock", "to": "the hold", "distance": 5}]},
		"party": [{"id": "kara", "zone_id": "dock", "initiative": 20, "hp": 150, "orders": {"reactions": [{"reaction_id": "defense", "mode": "ask"}]},
			"razor": {"level": 3, "abilities": {"str": 18}, "hp_max": 200, "equipment": ["arming-sword"]}}],
		"encounter": [{"id": "thug", "template": "dock-thug", "zone_id": "dock", "initiative": 1}]}`).has("150/200 HP", "14/14 HP", "reflex", "action_points")
	m.call("legal_actions", `{}`).has("cost core", `"the hold"`)
	m.call("preview", `{"actor_id": "kara", "intent": {"intent_type": "attack", "target_id": "thug"}}`).has("to hit")
	m.call("look_up_content", `{"kind": "monster"}`).has("dock-thug").lacks("goblin")
	m.call("resolve_check", `{"member": {"id": "kara"}, "check": {"defense": "will"}}`).has("d20")
	m.call("submit_player_intent", `{"actor_id": "kara", "intent": {"intent_type": "pass"}}`)
	held := m.call("advance_monster_turn", `{}`).has("trigger attacked", "fortitude", "reflex", "will")
	combatctl(t, "mcp", "--data", dir).exits(t, 1, "is using this folder")
	if err := m.command.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = m.session.Close() // it reports the kill

	m = startModel(t, "--data", dir)
	recap := m.call("get_combat", `{}`).has("prompt_id " + held.find(`prompt_id (\d+)`)).lacks("A fight begins")
	m.playOut(recap).has("victory")
	m.call("get_combat", `{"after_seq": 0}`).has("A fight begins")
	hp := m.call("resolve_rest", `{"rest": "short", "razor": {"increments": 2}}`).has("hp-dice 1").find(`- kara: (\d+) HP`)
	m.leave()

	m = startModel(t, "--data", dir)
	m.call("start_combat", `{"encounter": [{"id": "hound", "template": "rust-hound"}]}`).has("under razor", hp+"/200 HP", "hp-dice 1/3")
	m.leave()

	if err := os.WriteFile(filepath.Join(dir, "mcp-mcp.json"), []byte(`{"version": 2}`), 0o600); err != nil {
		t.Fatal(err)
	}
	combatctl(t, "mcp", "--data", dir).exits(t, 1, "format 2")
}

func TestMCPToolsAndRefusals(t *testing.T) {
	t.Parallel()
	m := startModel(t)
	listed, err := m.session.ListTools(gt.Context(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := json.Marshal(listed)
	t.Logf("tools/list has %d tools in %d bytes", len(listed.Tools), len(data))
	if len(listed.Tools) != 13 || len(data) > 11<<10 || strings.Contains(string(data), "seed") {
		t.Errorf("want 13 tools in 11 KiB, and no seed offered: %d in %d bytes", len(listed.Tools), len(data))
	}

	m.call("roll_dice", `{"groups": [{"n": 3, "d": 1}], "modifier": 2}`).has("Total: 5", "[1 1 1]")
	if total, _ := strconv.Atoi(m.call("roll_dice", `{"groups": [{"n": 1, "d": 20}], "modifier": 2}`).find(`Total: (\d+)`)); total < 3 || total > 22 {
		t.Errorf("d20 + 2 came to %d", total)
	}
	m.call("resolve_check", `{"ruleset": "razor", "member": {"id": "x", "template": "dock-thug"}, "check": {"skill": "stealth", "dc": 10}}`).has("Total: ")
	m.call("look_up_content", `{"query": "wish"}`).has("wish (partial)")
	m.call("look_up_content", `{"id": "ogre"}`).has("monster ogre: enforced", `"hp":68`)
	m.call("look_up_content", `{"page_token": %s}`, m.call("look_up_content", `{}`).find(`"page_token": (".*")`)).has("Found ")

	m.refused("get_combat", `{}`, "missing_field", "handle")
	m.refused("resolve_rest", `{"rest": "long"}`, "missing_field", "party")
	m.refused("start_combat", `{"party": [{"id": "a", "srd": {"equipment": ["longswrod"]}}], "encounter": [{"id": "b", "template": "ogre"}]}`,
		"unknown_weapon", "party[0].srd.equipment[0]").has(`did you mean "longsword"?`)
	m.call("start_combat", corridor)
	for _, c := range [][4]string{
		{"roll_dice", `{"groups": [{"n": 1, "d": 20}], "rng_seed": 1}`, "unknown_field", "rng_seed"},
		{"roll_dice", `{"groups": [{"n": 1, "d": 20, "faces": [20]}]}`, "unknown_field", "groups[0].faces"},
		{"roll_dice", `{"expression": "20"}`, "unknown_field", "expression"},
		{"roll_dice", `{"modifier": 20}`, "missing_field", "groups"},
		{"roll_dice", `{"groups": [{"n": 1001, "d": 6}]}`, "invalid_field", "groups[0].n"},
		{"resolve_check", `{"member": {"id": "fighter"}, "check": {"ability": "str"}, "rng_seed": 1}`, "unknown_field", "rng_seed"},
		{"resolve_check", `{"member": {"id": "figther"}, "check": {"ability": "str"}}`, "unknown_creature", "member.id"},
		{"resolve_check", `{"member": {"id": "fighter"}, "check": {"defense": "will"}}`, "invalid_field", "check.defense"},
		{"resolve_check", `{"member": {"id": "fighter", "exhaustion": 1}, "check": {"ability": "str"}}`, "invalid_field", "member"},
		{"resolve_rest", `{"rest": "short", "rng_seed": 1}`, "unknown_field", "rng_seed"},
		{"resolve_rest", `{"rest": "nap"}`, "invalid_field", "rest"},
		{"resolve_rest", `{"rest": "long", "hit_dice": {"fighter": 1}}`, "unknown_field", "hit_dice"},
		{"submit_player_intent", `{"actor_id": "wizard", "intent": {"intent_type": "pass"}}`, "not_your_turn", "actor_id"},
		{"submit_player_intent", `{"actor_id": "fighter", "intent": {"intent_type": "attack", "dice": [20]}}`, "unknown_field", "intent.dice"},
		{"submit_player_intent", `{"actor_id": 7}`, "invalid_field", "actor_id"},
		{"submit_gm_commands", `{"commands": "` + strings.Repeat("x", 256<<10) + `"}`, "too_large", "arguments"},
		{"start_combat", `{"encounter": [{"id": "b", "template": "ogre"}]}`, "not_allowed", "party"},
		{"get_combat", `{"handle": "nonsense"}`, "unknown_handle", "handle"},
		{"get_combat", `{"after_seq": 9999}`, "invalid_field", "after_seq"},
		{"look_up_content", `{"id": "shield"}`, "missing_field", "kind"},
		{"look_up_content", `{"id": "orge"}`, "unknown_content", "id"},
	} {
		m.refused(c[0], c[1], c[2], c[3])
	}
	m.call("get_combat", `{"handle": null}`).has("60/90 HP", "Round 1, turn of fighter")

	// A file of the protocol is a call as it stands.
	ambush, err := os.ReadFile(testbed.Path("examples", "goblin-ambush.json"))
	if err != nil {
		t.Fatal(err)
	}
	m.call("start_combat", "%s", ambush).has(".goblin-ambush.", "goblin-6")
	m.leave()
}

func TestMCPThroughAGatewayMissesNothing(t *testing.T) {
	t.Parallel()
	dir, ctx := t.TempDir(), gt.Context(t)
	server := startDev(t, dir)
	host, err := client.Dial(ctx, []string{server.url}, hostToken(t, dir))
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	done := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	token := strings.TrimSpace(combatctl(t, "token", "--role", "gm", "--session", "table", "--data", dir).exits(t, 0))
	m := startModel(t, "--server", server.url, "--token", token)
	handle := m.call("start_combat", `{"options": {"auto_monsters": true}, "rng_seed": 1,
		"party": [{"id": "a", "initiative": 30, "srd": {"hp_max": 900, "equipment": ["club"]}}, {"id": "b", "initiative": 29, "srd": {"hp_max": 900}}],
		"encounter": [{"id": "ogre", "template": "ogre", "initiative": 1}]}`).find(`Fight (\S+\.table\.\w+)`)

	// Someone else ends a's turn, so the AI must not be given b's.
	done(host.SubmitPlayerIntent(ctx, &messages.SubmitPlayerIntentRequest{Handle: handle, ActorId: "a", Intent: &messages.Intent{IntentType: "dodge", EndTurn: true}}))
	done(host.RollDice(ctx, &messages.RollDiceRequest{SessionId: "table", Expression: "2d1", Label: "luck"}))
	done(host.ResolveCheck(ctx, &messages.ResolveCheckRequest{SessionId: "table", Member: &messages.PartyMemberSpec{Id: "z"}, Check: &messages.Check{Ability: "wis"}}))
	m.refused("advance_monster_turn", `{}`, "not_your_turn", "actor_id").has("turn of b", "luck", "(Sent by host.)")
	m.call("submit_player_intent", `{"actor_id": "b", "intent": {"intent_type": "pass"}}`)

	// More happens than one result may tell.
	prick := &messages.GmCommand{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: "b", Dice: "1d1", DamageType: "piercing"}}}
	for range 3 {
		done(host.SubmitGmCommands(ctx, &messages.SubmitGmCommandsRequest{Handle: handle, Commands: slices.Repeat([]*messages.GmCommand{prick}, 200)}))
	}
	last := m.call("get_combat", `{}`).has("More has happened")
	for strings.Contains(last.text, "More has happened") {
		last = m.call("get_combat", `{}`)
	}
	done(host.EndCombat(ctx, &messages.EndCombatRequest{Handle: handle}))
	m.call("resolve_rest", `{"rest": "long"}`).has("The fight is over: forced", "- b: 900 HP")
	m.call("roll_dice", `{"groups": [{"n": 7, "d": 1}]}`).has("Total: 7")

	var sentences []string
	for page := (&messages.ListEventsResponse{More: true}); page.GetMore(); {
		page, err = host.ListEvents(ctx, &messages.ListEventsRequest{Handle: handle, AfterSeq: page.GetThroughSeq(), Sentences: true})
		done(nil, err)
		for _, event := range page.GetEvents() {
			// docs/mcp.md names what is left out.
			if event.GetTurnEnded() == nil && event.GetBudgetChanged() == nil && event.GetIntentDeclared().GetIntent().GetIntentType() != "attack" {
				sentences = append(sentences, event.GetSentence())
			}
		}
	}
	if told := slices.DeleteFunc(m.heard, func(line string) bool { return !slices.Contains(sentences, line) }); !slices.Equal(told, sentences) {
		t.Errorf("the fight has %d sentences, and the model was told %d, or in another order", len(sentences), len(told))
	}

	var recorded []string
	for page := (&messages.ListSessionEventsResponse{More: true}); page.GetMore(); {
		page, err = host.ListSessionEvents(ctx, &messages.ListSessionEventsRequest{SessionId: "table", Cursor: page.GetCursor()})
		done(nil, err)
		for _, batch := range page.GetBatches() {
			if batch.GetHandle() != handle {
				recorded = append(recorded, batch.GetEvents()[0].GetType()+" by "+batch.GetEvents()[0].GetBy())
			}
		}
	}
	if want := []string{"dice_rolled by host", "check_rolled by host", "rested by gm", "dice_rolled by gm"}; !slices.Equal(recorded, want) {
		t.Errorf("the session's log has %q, want %q", recorded, want)
	}
	m.refused("start_combat", `{"session_id": "other", "encounter": [{"id": "c", "template": "wolf"}]}`, "permission_denied", "session_id")

	// With no --data, another process finds the fight and its party by the handle.
	second := startModel(t, "--server", server.url, "--token", token)
	second.call("get_combat", `{"handle": %q}`, handle).has("forced", "- b: ")
	done(host.DeleteSession(ctx, &messages.DeleteSessionRequest{SessionId: "table"}))
	m.call("roll_dice", `{"groups": [{"n": 2, "d": 1}]}`).has("no longer there", "[1 1]")

	combatctl(t, "mcp", "--server", server.url).exits(t, 2, "--token")
	combatctl(t, "mcp", "--session", "a.b").exits(t, 2, "--session")
	combatctl(t, "mcp", "--server", server.url, "--token", "nonsense").exits(t, 2, "--token")
	combatctl(t, "mcp", "--server", server.url, "--token", gt.HostToken(t)).exits(t, 4, "unauthenticated")
}

func TestMCPTellsAutomaticTurns(t *testing.T) {
	t.Parallel()
	m := startModel(t)
	last := m.call("start_combat", `{"options": {"auto_monsters": true}, "party": [{"id": "a", "initiative": 1, "srd": {"hp_max": 900}}],
		"encounter": [{"id": "ogre", "template": "ogre", "initiative": 20}]}`)
	for strings.Contains(last.text, "The server will play it") { // only on a machine that is very busy
		last = m.call("get_combat", `{}`)
	}
	last.has("Ogre attacks", "turn of a")
	m.call("submit_gm_commands", `{"commands": [{"set_options": {"auto_monsters": true, "monster_delay_ms": 600000}}]}`)
	m.call("submit_player_intent", `{"actor_id": "a", "intent": {"intent_type": "pass"}}`).has("turn of ogre", "The server will play it")
}

func TestMCPWritesOnlyProtocolAndLeavesNothing(t *testing.T) {
	t.Parallel()
	tempDir := t.TempDir()
	command := mcpCommand(t, tempDir, "--log-level", "debug")
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = command.Process.Kill() }()
	lines := bufio.NewScanner(out)
	for _, request := range []string{
		`{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}`,
		`{"jsonrpc": "2.0", "method": "notifications/initialized"}` + "\n" + `{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "look_up_content"}}`,
		`{"jsonrpc": "2.0", "id": 3, "method": "tools/call", "params": {"name": "start_combat", "arguments": ` + strings.ReplaceAll(corridor, "\n", "") + `}}`,
	} {
		var reply struct{ Result *struct{ IsError bool } }
		if _, err := fmt.Fprintln(in, request); err != nil || !lines.Scan() || json.Unmarshal(lines.Bytes(), &reply) != nil || reply.Result == nil || reply.Result.IsError {
			t.Fatalf("%s was answered by %q: %v", request, lines.Text(), err)
		}
	}
	if stored, _ := os.ReadDir(tempDir); len(stored) != 1 {
		t.Errorf("the temporary folder has %v, want the journal's folder", stored)
	}
	_ = in.Close()
	for lines.Scan() {
		t.Errorf("unasked output: %s", lines.Text())
	}
	err := command.Wait()
	leftInTemp, _ := os.ReadDir(tempDir)
	leftHere, _ := os.ReadDir(command.Dir)
	if err != nil || len(leftInTemp)+len(leftHere) > 0 {
		t.Errorf("it ended with %v, and left %v and %v", err, leftInTemp, leftHere)
	}
}
