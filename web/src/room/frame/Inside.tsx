import { common, tv } from "../../connection/view";
import { Afterword, classes, Loading } from "../../ui";
import { Lobby } from "../lobby/Lobby";
import { TvLobby } from "../lobby/TvLobby";
import { AudienceBand, AudiencePanel } from "../play/Audience";
import { Play } from "../play/Play";
import { useTable } from "../play/useTable";
import { Results } from "../recap/Results";
import { currentGame, useScreens } from "../useScreens";
import { Notices } from "./Notices";
import { useAtmosphere } from "./soundsAndBuzzes";
import { TopBar } from "./TopBar";

/** The frame around everything that a member of the room sees. */
export function Inside() {
  useAtmosphere();
  const screens = useScreens(currentGame.value);
  const table = useTable();
  const { step, standings } = common.value ?? {};
  return (
    <div class="frame">
      <TopBar screens={screens} />
      <main class={classes("stage", (!step || !!standings) && "stage-wide")}>
        <Notices />
        {step && screens?.Notices && <screens.Notices {...table} />}
        {!step ? (
          tv.value ? (
            <TvLobby />
          ) : (
            <Lobby screens={screens} />
          )
        ) : !screens ? (
          <Loading />
        ) : (
          <Afterword.Provider value={<AudiencePanel screens={screens} />}>
            {standings ? (
              <Results screens={screens} standings={standings} />
            ) : (
              <Play screens={screens} />
            )}
            <AudienceBand screens={screens} />
          </Afterword.Provider>
        )}
      </main>
    </div>
  );
}
