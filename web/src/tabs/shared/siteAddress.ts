/** Where this page is, to be read off paper or a picture. The fragment names the player, so it is left out. */
export const siteAddress = () => location.host + location.pathname.replace(/\/(index\.html)?$/, "");
